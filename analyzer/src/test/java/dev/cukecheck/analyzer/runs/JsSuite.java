package dev.cukecheck.analyzer.runs;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.TestProject;
import dev.cukecheck.analyzer.runs.dryrun.DryRun;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A cucumber-js suite in a folder, and the stream that a run of it would leave. */
record JsSuite(Path root) {
  static final String STEPS = "features/steps.js";
  static final String FEATURE = "features/shop.feature";

  JsSuite file(String path, String text) {
    new TestProject(root).file(path, text);
    return this;
  }

  /** The code starts on line 2. */
  JsSuite code(String code) {
    return file(
        STEPS,
        "const { Given, Before, After, defineParameterType } = require('@cucumber/cucumber');\n"
            + code);
  }

  /** One scenario for each step; the step of the first is on line 3. */
  JsSuite steps(String... steps) {
    return file(
        FEATURE,
        "Feature: shop\n"
            + Stream.of(steps)
                .map(step -> "Scenario: s\nGiven " + step + "\n")
                .collect(Collectors.joining()));
  }

  /** A dry run's stream, whether it succeeded, and its warnings. */
  record Written(String out, boolean succeeded, String warnings) {}

  Written dryRun() {
    return dryRun("");
  }

  Written dryRun(String tags) {
    try (AnalysisSession session = AnalysisSession.open(root)) {
      DryRun run = session.dryRun(tags);
      var out = new StringWriter();
      run.write(out);
      return new Written(out.toString(), run.succeeded(), String.join("\n", run.warnings()));
    }
  }

  /** Saves a stream outside the suite's files, and gives its path. */
  Path save(String stream) {
    file(".runs/run.ndjson", stream);
    return root.resolve(".runs/run.ndjson");
  }

  Path record() {
    return save(dryRun().out());
  }
}
