package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** The runs of WebdriverIO, and of Protractor, whose configuration has the same form. */
final class WdioRuns {
  private static final String NAMES =
      "(?:(?:wdio|protractor).*|(?:.*\\.)?conf)" + ConfigFiles.SCRIPT;

  private WdioRuns() {}

  static List<SuiteRun> find(
      ConfigFiles configs, RunnerGlobs globs, Consumer<Extraction.Launcher> unknown) {
    var runs = new ArrayList<SuiteRun>();
    for (String file : configs.named(NAMES)) {
      if (configs.mentions(file, "cucumberOpts")
          || configs.sees(configs.bases(file).getFirst(), "@wdio/cucumber-framework")) {
        ConfigValue config = configs.exported(file);
        if (config.get("cucumberOpts").isObject()) {
          runs.add(run(config, new PathPatterns(configs, globs, file, configs.bases(file))));
        } else if (configs.mentions(file, "cucumberOpts") && configs.mentions(file, "specs")) {
          unknown.accept(
              new Extraction.Launcher(
                  configs.bases(file).getLast(), configs.lineWith(file, "cucumberOpts")));
        }
      }
    }
    return runs;
  }

  private static SuiteRun run(ConfigValue config, PathPatterns patterns) {
    var specs = new ArrayList<>(PathPatterns.of(config.get("specs")));
    ConfigValue suites = config.get("suites");
    suites.keys().forEach(suite -> specs.addAll(PathPatterns.of(suites.get(suite))));
    if (config.get("capabilities").value() instanceof List<?> capabilities) {
      capabilities.stream()
          .map(ConfigValue::new)
          .filter(ConfigValue::isObject)
          .forEach(
              each -> specs.addAll(PathPatterns.of(each.get("wdio:specs").or(each.get("specs")))));
    }
    ConfigValue options = config.get("cucumberOpts");
    var support = new ArrayList<>(PathPatterns.of(options.get("require")));
    support.addAll(PathPatterns.of(options.get("import")));
    // Specs start at the configuration file, step files at the working directory.
    FileSelection steps =
        new PathPatterns(
                patterns.configs(),
                patterns.globs(),
                patterns.origin(),
                patterns.bases().reversed())
            .steps(PathPatterns.withoutNegated(support));
    ConfigFiles configs = patterns.configs();
    String folder = patterns.bases().getLast();
    ConfigValue tags =
        options.get("tags").text().filter(String::isBlank).isPresent()
            ? options.get("tagExpression")
            : options.get("tags").or(options.get("tagExpression"));
    // Protractor skips no scenario by its tags, and runs Cucumber.js as it is.
    boolean isProtractor = config.get("framework").text().equals(Optional.of("custom"));
    return SuiteRun.of(
            patterns.origin(),
            Span.ofLine(patterns.origin(), 1),
            folder,
            configs.loaders().of(Framework.WDIO),
            patterns.features(PathPatterns.withoutNegated(specs)),
            steps)
        .withLanguage(options.get("language").text().orElse(Scope.DEFAULT_LANGUAGE))
        .withFilter(
            TagOptions.of(
                    isProtractor ? Framework.CUCUMBER_JS : Framework.WDIO, tags, configs, folder)
                .and(excluding(config, patterns)));
  }

  /** An entry is a glob, or else a part of a path. Steps of an excluded feature are still uses. */
  private static ScenarioFilter excluding(ConfigValue config, PathPatterns patterns) {
    List<String> entries = PathPatterns.of(config.get("exclude"));
    Set<String> matches = Set.copyOf(patterns.specs(entries).files());
    List<String> parts = entries.stream().filter(entry -> entry.matches("[^/*]+")).toList();
    return (feature, _) ->
        !matches.contains(feature) && parts.stream().noneMatch(feature::contains);
  }
}
