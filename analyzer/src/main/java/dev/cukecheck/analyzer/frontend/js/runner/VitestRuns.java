package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.diagnostics.Span;
import java.util.List;

/** The runs of Vitest with its Cucumber plug-in. */
final class VitestRuns {
  private static final String PLUGIN = "vitest-cucumber-plugin";

  private VitestRuns() {}

  static List<SuiteRun> find(ConfigFiles configs, RunnerGlobs globs) {
    return configs.named("vite(?:st)?\\.(?:.+\\.)?config" + ConfigFiles.SCRIPT).stream()
        .filter(file -> configs.mentions(file, PLUGIN))
        .map(file -> run(configs, new PathPatterns(configs, globs, file, configs.bases(file))))
        .toList();
  }

  private static SuiteRun run(ConfigFiles configs, PathPatterns patterns) {
    ConfigValue test = configs.exported(patterns.origin()).get("test");
    ConfigValue options =
        configs.calls(patterns.origin()).stream()
            .filter(call -> call.module().endsWith(PLUGIN))
            .flatMap(call -> call.arguments().stream())
            .map(ConfigValue::new)
            .reduce(test.get("cucumber"), ConfigValue::merge);
    FileSelection steps = patterns.steps(PathPatterns.of(options.get("stepDefinitionsPattern")));
    return SuiteRun.of(
            patterns.origin(),
            Span.ofLine(patterns.origin(), 1),
            patterns.bases().getFirst(),
            configs.loaders().of(Framework.VITEST),
            patterns.features(PathPatterns.of(test.get("include"))).optional(),
            steps)
        .withLanguage(options.get("language").text().orElse(Scope.DEFAULT_LANGUAGE))
        .withFilter(TagOptions.allOf(options.get("tags").texts()));
  }
}
