package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/** The runs of CodeceptJS: each configuration with a {@code gherkin} section. */
final class CodeceptRuns {
  private CodeceptRuns() {}

  static List<SuiteRun> find(ConfigFiles configs) {
    var runs = new ArrayList<SuiteRun>();
    List<CodeceptCalls.Call> calls = CodeceptCalls.find(configs);
    var files = new LinkedHashSet<>(configs.named("codecept.*" + ConfigFiles.SCRIPT));
    calls.forEach(call -> call.namedFiles(configs).forEach(files::add));
    for (String file : files) {
      if (!configs.mentions(file, "gherkin")) {
        continue;
      }
      ConfigValue gherkin = configs.exported(file).get("gherkin");
      if (gherkin.isObject()) {
        var patterns = new PathPatterns(configs, file);
        FileSelection features = patterns.features(gherkin.get("features").paths());
        MatchPolicy policy = Framework.CODECEPT.runner().policy();
        if (gherkin.get("avoidDuplicateSteps").isTrue()) {
          policy = policy.with(MatchPolicy.Filter.NO_COPIES);
        }
        runs.add(
            SuiteRun.of(
                    file,
                    Span.ofLine(file, 1),
                    patterns.bases().getLast(),
                    configs.loaders().of(Framework.CODECEPT, policy, List.of()),
                    features,
                    patterns.steps(patterns.modules(gherkin.get("steps").paths())))
                .withFilter(new CodeceptGrep(configs, file).filter(calls, features.files())));
      }
    }
    return runs;
  }
}
