package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import java.util.ArrayList;
import java.util.List;

/** The runs of WebdriverIO, and of Protractor, whose configuration has the same form. */
final class WdioRuns {
  private static final String NAMES =
      "(?:(?:wdio|protractor).*|(?:.*\\.)?conf)" + ConfigFiles.SCRIPT;

  private WdioRuns() {}

  static List<Run> find(ConfigFiles configs, RunnerGlobs globs) {
    var runs = new ArrayList<Run>();
    for (String file : configs.named(NAMES)) {
      if (configs.mentions(file, "cucumberOpts")
          || configs.sees(configs.bases(file).getFirst(), "@wdio/cucumber-framework")) {
        Data config = configs.exported(file);
        if (config.get("cucumberOpts").isObject()) {
          runs.add(run(config, new PathPatterns(configs, globs, file, configs.bases(file))));
        }
      }
    }
    return runs;
  }

  private static Run run(Data config, PathPatterns patterns) {
    var specs = new ArrayList<>(PathPatterns.of(config.get("specs")));
    Data suites = config.get("suites");
    suites.keys().forEach(suite -> specs.addAll(PathPatterns.of(suites.get(suite))));
    if (config.get("capabilities").value() instanceof List<?> capabilities) {
      capabilities.stream()
          .map(Data::new)
          .filter(Data::isObject)
          .forEach(
              each -> specs.addAll(PathPatterns.of(each.get("wdio:specs").or(each.get("specs")))));
    }
    Data options = config.get("cucumberOpts");
    var support = new ArrayList<>(PathPatterns.of(options.get("require")));
    support.addAll(PathPatterns.of(options.get("import")));
    // Specs start at the configuration file, step files at the working directory.
    Selection steps =
        new PathPatterns(
                patterns.configs(),
                patterns.globs(),
                patterns.origin(),
                patterns.bases().reversed())
            .steps(support);
    return new Run(
        patterns.origin(),
        patterns.bases().getLast(),
        Framework.WDIO,
        options.get("language").text().orElse(Run.DEFAULT_LANGUAGE),
        false,
        patterns.features(specs),
        steps);
  }
}
