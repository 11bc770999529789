package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import java.util.List;

/** The runs of Vitest with its Cucumber plug-in. */
final class VitestRuns {
  private static final String PLUGIN = "vitest-cucumber-plugin";

  private VitestRuns() {}

  static List<Run> find(ConfigFiles configs, RunnerGlobs globs) {
    return configs.named("vite(?:st)?\\.(?:.+\\.)?config" + ConfigFiles.SCRIPT).stream()
        .filter(file -> configs.mentions(file, PLUGIN))
        .map(file -> run(configs, new PathPatterns(configs, globs, file, configs.bases(file))))
        .toList();
  }

  private static Run run(ConfigFiles configs, PathPatterns patterns) {
    Data test = configs.exported(patterns.origin()).get("test");
    Data options =
        configs.calls(patterns.origin()).stream()
            .filter(call -> call.module().endsWith(PLUGIN))
            .flatMap(call -> call.arguments().stream())
            .map(Data::new)
            .reduce(test.get("cucumber"), Data::merge);
    Selection steps = patterns.steps(PathPatterns.of(options.get("stepDefinitionsPattern")));
    return new Run(
        patterns.origin(),
        patterns.bases().getFirst(),
        Framework.VITEST,
        options.get("language").text().orElse(Run.DEFAULT_LANGUAGE),
        false,
        patterns.features(PathPatterns.of(test.get("include"))),
        steps);
  }
}
