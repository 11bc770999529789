package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.js.eval.ConfigModule;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The runs of Playwright-BDD: one for each call that defines a configuration or a project. */
final class PlaywrightRuns {
  private static final Set<String> DEFINERS = Set.of("defineBddConfig", "defineBddProject");

  private PlaywrightRuns() {}

  static List<Run> find(ConfigFiles configs, RunnerGlobs globs) {
    var runs = new ArrayList<Run>();
    for (String file :
        configs.named("(?:.*playwright.*|bdd\\.)conf(?:ig)?(?:\\..+)?" + ConfigFiles.SCRIPT)) {
      List<String> bases = configs.bases(file);
      if (configs.mentions(file, "bdd") || configs.sees(bases.getFirst(), "playwright-bdd")) {
        for (ConfigModule.Call call : configs.calls(file)) {
          if (DEFINERS.contains(call.name())) {
            runs.add(run(call, new PathPatterns(configs, globs, file, bases)));
          }
        }
      }
    }
    return runs;
  }

  private static Run run(ConfigModule.Call call, PathPatterns patterns) {
    Data config = call.arguments().isEmpty() ? Data.ABSENT : new Data(call.arguments().getFirst());
    Data root = config.get("featuresRoot");
    List<String> features =
        PathPatterns.of(config.get("features").or(config.get("paths")).or(root));
    var steps =
        new ArrayList<>(
            completed(
                PathPatterns.of(
                    config
                        .get("steps")
                        .or(config.get("require"))
                        .or(config.get("import"))
                        .or(root)),
                "{js,mjs,cjs,ts,mts,cts}"));
    if (!steps.isEmpty()) {
      Data fixtures = config.get("importTestFrom");
      for (String file : PathPatterns.of(fixtures.get("file").or(fixtures))) {
        steps.add(Scripts.isScript(file) ? file : file + ".{js,ts}");
      }
    }
    Selection loaded = patterns.steps(steps);
    return new Run(
        call.span().place() + ", " + call.name(),
        patterns.bases().getFirst(),
        Framework.PLAYWRIGHT_BDD,
        config.get("language").text().orElse(Run.DEFAULT_LANGUAGE),
        config.get("matchKeywords").isTrue(),
        features.isEmpty()
            ? Selection.assumed(patterns.features(List.of("features/**/*.feature")).files())
            : patterns.features(completed(features, "feature")),
        loaded);
  }

  /** A pattern without an extension gets the default one, and a folder stands for its tree. */
  private static List<String> completed(List<String> patterns, String extension) {
    return patterns.stream()
        .map(
            pattern -> {
              if (pattern.endsWith("*")) {
                return pattern + (pattern.endsWith("**") ? "/*." : ".") + extension;
              }
              return Scripts.extension(pattern).isEmpty()
                  ? pattern + "/**/*." + extension
                  : pattern;
            })
        .toList();
  }
}
