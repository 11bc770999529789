package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;

/** The runs of CodeceptJS: each configuration with a {@code gherkin} section. */
final class CodeceptRuns {
  private CodeceptRuns() {}

  static List<SuiteRun> find(ConfigFiles configs, RunnerGlobs globs) {
    var runs = new ArrayList<SuiteRun>();
    for (String file : configs.named("codecept.*" + ConfigFiles.SCRIPT)) {
      if (!configs.mentions(file, "gherkin")) {
        continue;
      }
      ConfigValue gherkin = configs.exported(file).get("gherkin");
      if (gherkin.isObject()) {
        var patterns = new PathPatterns(configs, globs, file, configs.bases(file));
        List<String> steps =
            PathPatterns.of(gherkin.get("steps")).stream()
                .map(path -> globs.moduleNamed(path, file))
                .toList();
        runs.add(
            SuiteRun.of(
                file,
                Span.ofLine(file, 1),
                patterns.bases().getLast(),
                configs.loaders().of(Framework.CODECEPT),
                patterns.features(PathPatterns.of(gherkin.get("features"))),
                patterns.steps(steps)));
      }
    }
    return runs;
  }
}
