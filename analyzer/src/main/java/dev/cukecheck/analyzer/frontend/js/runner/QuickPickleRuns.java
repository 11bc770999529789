package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The runs of QuickPickle: each Vitest project that includes features, with its setup files. */
final class QuickPickleRuns {
  private static final String PLUGIN = "quickpickle";

  /**
   * The options that name scenarios which are not run, or are meant to fail, and their defaults.
   */
  private static final Map<String, List<String>> SPARED =
      Map.of(
          "todoTags",
          List.of("@todo", "@wip"),
          "skipTags",
          List.of("@skip"),
          "failTags",
          List.of("@fails", "@failing", "@should-fail"));

  private QuickPickleRuns() {}

  static List<SuiteRun> find(ConfigFiles configs, RunnerGlobs globs) {
    var runs = new ArrayList<SuiteRun>();
    for (String file : configs.named("vite(?:st)?\\.(?:.+\\.)?config" + ConfigFiles.SCRIPT)) {
      if (configs.mentions(file, PLUGIN)) {
        ConfigValue config = configs.exported(file);
        ConfigValue test = config.get("test");
        ConfigValue options =
            configs.calls(file).stream()
                .filter(call -> call.module().equals(PLUGIN))
                .flatMap(call -> call.arguments().stream())
                .map(ConfigValue::new)
                .reduce(ConfigValue.ABSENT, ConfigValue::merge)
                .merge(config.get(PLUGIN));
        var patterns = new PathPatterns(configs, globs, file, configs.bases(file));
        List<ConfigValue> projects =
            objectsIn(
                test.get("projects").or(test.get("workspace")).or(workspaceBeside(configs, file)));
        if (projects.isEmpty()) {
          run(patterns, List.of(test), options).ifPresent(runs::add);
        }
        for (ConfigValue project : projects) {
          ConfigValue base = project.get("extends").isAbsent() ? ConfigValue.ABSENT : test;
          run(patterns, List.of(base, project.get("test")), options).ifPresent(runs::add);
        }
      }
    }
    return runs;
  }

  private static ConfigValue workspaceBeside(ConfigFiles configs, String file) {
    return Stream.of("ts", "mts", "js", "mjs")
        .map(extension -> RootPaths.join(RootPaths.parent(file), "vitest.workspace." + extension))
        .filter(configs.workspace()::isFile)
        .findFirst()
        .map(configs::exported)
        .orElse(ConfigValue.ABSENT);
  }

  private static List<ConfigValue> objectsIn(ConfigValue list) {
    return list.value() instanceof List<?> items
        ? items.stream().map(ConfigValue::new).filter(ConfigValue::isObject).toList()
        : List.of();
  }

  /** A project's lists add to those of the configuration that it extends. */
  private static Optional<SuiteRun> run(
      PathPatterns patterns, List<ConfigValue> tests, ConfigValue options) {
    Function<String, List<String>> paths =
        key -> tests.stream().flatMap(test -> PathPatterns.of(test.get(key)).stream()).toList();
    List<String> included =
        Stream.concat(
                paths.apply("include").stream(),
                paths.apply("exclude").stream().map(path -> "!" + path))
            .toList();
    FileSelection features = patterns.features(included).optional();
    if (features.files().isEmpty()) {
      return Optional.empty();
    }
    List<String> setup =
        paths.apply("setupFiles").stream()
            .map(path -> patterns.globs().moduleNamed(path, patterns.origin()))
            .toList();
    ConfigValue own =
        tests.stream().map(test -> test.get(PLUGIN)).reduce(options, ConfigValue::merge);
    String name =
        tests.getLast().get("name").text().map(project -> ", project " + project).orElse("");
    return Optional.of(
        SuiteRun.of(
                patterns.origin() + name,
                Span.ofLine(patterns.origin(), 1),
                patterns.bases().getFirst(),
                patterns.configs().loaders().of(Framework.QUICKPICKLE),
                features,
                patterns.bundledSteps(setup))
            .withFilter(filter(own)));
  }

  private static ScenarioFilter filter(ConfigValue options) {
    Set<String> spared =
        SPARED.entrySet().stream()
            .flatMap(
                each ->
                    (options.get(each.getKey()).isAbsent()
                            ? each.getValue()
                            : options.get(each.getKey()).texts())
                        .stream())
            .flatMap(tags -> Arrays.stream(tags.split(",", -1)))
            .map(QuickPickleRuns::bare)
            .collect(Collectors.toSet());
    return (_, tags) -> tags.stream().map(QuickPickleRuns::bare).noneMatch(spared::contains);
  }

  private static String bare(String tag) {
    return tag.strip().replace("@", "").toLowerCase(Locale.ROOT);
  }
}
