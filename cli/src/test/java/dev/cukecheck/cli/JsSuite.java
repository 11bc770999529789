package dev.cukecheck.cli;

import static dev.cukecheck.cli.Run.cukecheck;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A cucumber-js suite in a folder, and the stream that a run of it would leave. */
record JsSuite(Path root) {
  static final String STEPS = "features/steps.js";
  static final String FEATURE = "features/shop.feature";

  JsSuite file(String path, String text) {
    try {
      Files.createDirectories(root.resolve(path).getParent());
      Files.writeString(root.resolve(path), text);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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

  Run dryRun(Object... options) {
    return cukecheck(Stream.concat(Stream.of("dry-run", root), Stream.of(options)).toArray());
  }

  /** Saves a stream outside the suite's files, and gives its path. */
  Path save(String stream) {
    file(".runs/run.ndjson", stream);
    return root.resolve(".runs/run.ndjson");
  }

  Path record(Object... options) {
    return save(dryRun(options).out());
  }
}
