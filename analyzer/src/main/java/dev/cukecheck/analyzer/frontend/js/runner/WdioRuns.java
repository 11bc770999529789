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
import java.util.Set;
import java.util.function.Consumer;

/** The runs of WebdriverIO, and of Protractor, whose configuration has the same form. */
record WdioRuns(ConfigFiles configs, Consumer<Extraction.Launcher> unknown) {
  private static final String NAMES =
      "(?:(?:wdio|protractor).*|(?:.*\\.)?conf)" + ConfigFiles.SCRIPT;

  List<SuiteRun> find() {
    var runs = new ArrayList<SuiteRun>();
    for (String file : configs.named(NAMES)) {
      if (configs.mentions(file, "cucumberOpts")
          || configs.sees(configs.bases(file).getFirst(), "@wdio/cucumber-framework")) {
        ConfigValue config = configs.exported(file);
        if (config.get("cucumberOpts").isObject()) {
          runs.add(run(file, config));
        } else if (configs.mentions(file, "cucumberOpts") && configs.mentions(file, "specs")) {
          String folder = configs.bases(file).getLast();
          unknown.accept(new Extraction.Launcher(folder, configs.lineWith(file, "cucumberOpts")));
        }
      }
    }
    return runs;
  }

  private SuiteRun run(String file, ConfigValue config) {
    var patterns = new PathPatterns(configs, file);
    var specs = new ArrayList<>(config.get("specs").paths());
    ConfigValue suites = config.get("suites");
    suites.keys().forEach(suite -> specs.addAll(suites.get(suite).paths()));
    for (ConfigValue capability : config.get("capabilities").objects().toList()) {
      specs.addAll(capability.first("wdio:specs", "specs").paths());
    }
    ConfigValue options = config.get("cucumberOpts");
    var support = new ArrayList<>(options.get("require").paths());
    support.addAll(options.get("import").paths());
    // Specs start at the configuration file, step files at the working directory.
    FileSelection steps =
        new PathPatterns(configs, file, patterns.bases().reversed())
            .steps(PathPatterns.withoutNegated(support));

    String folder = patterns.bases().getLast();
    ConfigValue tags =
        options.get("tags").text().filter(String::isBlank).isPresent()
            ? options.get("tagExpression")
            : options.first("tags", "tagExpression");
    // Protractor skips no scenario by its tags, and runs Cucumber.js as it is.
    boolean isProtractor = "custom".equals(config.get("framework").value());
    Framework skipping = isProtractor ? Framework.CUCUMBER_JS : Framework.WDIO;
    return SuiteRun.of(
            file,
            Span.ofLine(file, 1),
            folder,
            configs.loaders().of(Framework.WDIO),
            patterns.features(PathPatterns.withoutNegated(specs)),
            steps)
        .withLanguage(options.get("language").text().orElse(Scope.DEFAULT_LANGUAGE))
        .withFilter(
            TagOptions.of(skipping, tags, configs, folder).and(excluding(config, patterns)));
  }

  /** An entry is a glob, or else a part of a path. Steps of an excluded feature are still uses. */
  private static ScenarioFilter excluding(ConfigValue config, PathPatterns patterns) {
    List<String> entries = config.get("exclude").paths();
    Set<String> matches = Set.copyOf(patterns.specs(entries).files());
    List<String> parts = entries.stream().filter(entry -> entry.matches("[^/*]+")).toList();
    return (feature, _) ->
        !matches.contains(feature) && parts.stream().noneMatch(feature::contains);
  }
}
