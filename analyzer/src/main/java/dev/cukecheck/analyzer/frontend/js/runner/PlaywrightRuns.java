package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.js.eval.ConfigModule;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.framework.PathTags;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.analyzer.suite.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The runs of Playwright-BDD: one for each call that defines a configuration or a project. */
final class PlaywrightRuns {
  private static final Set<String> DEFINERS = Set.of("defineBddConfig", "defineBddProject");

  private PlaywrightRuns() {}

  static List<SuiteRun> find(ConfigFiles configs) {
    var runs = new ArrayList<SuiteRun>();
    for (String file :
        configs.named("(?:.*playwright.*|bdd\\.)conf(?:ig)?(?:\\..+)?" + ConfigFiles.SCRIPT)) {

      if (configs.mentions(file, "bdd") || configs.sees(RootPaths.parent(file), "playwright-bdd")) {
        for (ConfigModule.Call call : configs.calls(file)) {
          if (DEFINERS.contains(call.name())) {
            runs.add(run(call, new PathPatterns(configs, file)));
          }
        }
      }
    }
    return runs;
  }

  private static SuiteRun run(ConfigModule.Call call, PathPatterns patterns) {
    ConfigValue config =
        call.arguments().isEmpty()
            ? ConfigValue.ABSENT
            : new ConfigValue(call.arguments().getFirst());
    List<String> features = config.first("features", "paths", "featuresRoot").paths();
    List<String> support = config.first("steps", "require", "import", "featuresRoot").paths();
    var steps = new ArrayList<>(completed(support, "{js,mjs,cjs,ts,mts,cts}"));
    if (!steps.isEmpty()) {
      ConfigValue fixtures = config.get("importTestFrom");
      for (String file : fixtures.get("file").or(fixtures).paths()) {
        steps.add(Scripts.isScript(file) ? file : file + ".{js,ts}");
      }
    }
    ConfigFiles configs = patterns.configs();
    String folder = patterns.bases().getFirst();
    var pathTags = new PathTags(folder);
    MatchPolicy policy = Framework.PLAYWRIGHT_BDD.runner().policy().withFileTags(pathTags);
    if (config.get("matchKeywords").isTrue()) {
      policy = policy.with(MatchPolicy.Filter.KEYWORD);
    }
    ScenarioFilter filter =
        TagOptions.of(Framework.PLAYWRIGHT_BDD, config.get("tags"), configs, folder);
    return SuiteRun.of(
            call.span().place() + ", " + call.name(),
            call.span(),
            folder,
            configs.loaders().of(Framework.PLAYWRIGHT_BDD, policy, List.of()),
            features.isEmpty()
                ? patterns.features(List.of("features/**/*.feature")).asDefault()
                : patterns.features(completed(features, "feature")),
            patterns.steps(steps))
        .withLanguage(config.get("language").text().orElse(Scope.DEFAULT_LANGUAGE))
        .withFilter(
            (feature, tags) ->
                filter.selects(
                    feature,
                    Stream.concat(tags.stream(), pathTags.apply(feature).stream()).toList()));
  }

  /** A pattern without an extension gets the default one, and a folder stands for its tree. */
  private static List<String> completed(List<String> patterns, String extension) {
    return patterns.stream().map(pattern -> completed(pattern, extension)).toList();
  }

  private static String completed(String pattern, String extension) {
    if (pattern.endsWith("*")) {
      return pattern + (pattern.endsWith("**") ? "/*." : ".") + extension;
    }
    return Scripts.extension(pattern).isEmpty() ? pattern + "/**/*." + extension : pattern;
  }
}
