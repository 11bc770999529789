package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The runs of Vitest with its Cucumber plug-in, or with QuickPickle. */
record VitestRuns(ConfigFiles configs) {
  private static final String CUCUMBER = "vitest-cucumber-plugin";
  private static final String QUICKPICKLE = "quickpickle";

  /** QuickPickle's options for scenarios that are not run or are meant to fail, with defaults. */
  private static final Map<String, String> SKIPPED_TAGS =
      Map.of(
          "todoTags",
          "@todo,@wip",
          "skipTags",
          "@skip",
          "failTags",
          "@fails,@failing,@should-fail");

  List<SuiteRun> find() {
    return Stream.concat(
            mentioning(CUCUMBER).map(this::cucumberRun),
            mentioning(QUICKPICKLE).flatMap(this::quickPickleRuns))
        .toList();
  }

  private Stream<String> mentioning(String plugin) {
    return configs.named("vite(?:st)?\\.(?:.+\\.)?config" + ConfigFiles.SCRIPT).stream()
        .filter(file -> configs.mentions(file, plugin));
  }

  /** The defaults, merged with all that the file passes to a plug-in. */
  private ConfigValue options(String file, Predicate<String> isPlugin, ConfigValue defaults) {
    return configs.calls(file).stream()
        .filter(call -> isPlugin.test(call.module()))
        .flatMap(call -> call.arguments().stream())
        .map(ConfigValue::new)
        .reduce(defaults, ConfigValue::merge);
  }

  private SuiteRun cucumberRun(String file) {
    ConfigValue test = configs.exported(file).get("test");
    ConfigValue options = options(file, module -> module.endsWith(CUCUMBER), test.get("cucumber"));
    var patterns = new PathPatterns(configs, file);
    return SuiteRun.of(
            file,
            Span.ofLine(file, 1),
            RootPaths.parent(file),
            configs.loaders().of(Framework.VITEST),
            patterns.features(test.get("include").paths()).optional(),
            patterns.steps(options.get("stepDefinitionsPattern").paths()))
        .withLanguage(options.get("language").text().orElse(Scope.DEFAULT_LANGUAGE))
        .withFilter(TagOptions.allOf(options.get("tags").texts()));
  }

  /** One for each Vitest project that includes features, with its setup files. */
  private Stream<SuiteRun> quickPickleRuns(String file) {
    ConfigValue config = configs.exported(file);
    ConfigValue test = config.get("test");
    ConfigValue options =
        options(file, QUICKPICKLE::equals, ConfigValue.ABSENT).merge(config.get(QUICKPICKLE));
    List<ConfigValue> projects =
        test.first("projects", "workspace").or(workspaceBeside(file)).objects().toList();
    if (projects.isEmpty()) {
      return quickPickleRun(file, List.of(test), options).stream();
    }
    return projects.stream()
        .map(
            project ->
                List.of(
                    project.get("extends").isAbsent() ? ConfigValue.ABSENT : test,
                    project.get("test")))
        .flatMap(tests -> quickPickleRun(file, tests, options).stream());
  }

  private ConfigValue workspaceBeside(String file) {
    Stream<String> names = Stream.of("ts", "mts", "js", "mjs").map("vitest.workspace."::concat);
    Optional<String> found = configs.existing(RootPaths.parent(file), names).findFirst();
    return found.map(configs::exported).orElse(ConfigValue.ABSENT);
  }

  /** A project's lists add to those of the configuration that it extends. */
  private Optional<SuiteRun> quickPickleRun(
      String file, List<ConfigValue> tests, ConfigValue options) {
    Function<String, List<String>> paths =
        key -> tests.stream().flatMap(test -> test.get(key).paths().stream()).toList();
    var included = new ArrayList<>(paths.apply("include"));
    paths.apply("exclude").forEach(path -> included.add("!" + path));
    var patterns = new PathPatterns(configs, file);
    FileSelection features = patterns.features(included).optional();
    if (features.files().isEmpty()) {
      return Optional.empty();
    }
    ConfigValue own =
        tests.stream().map(test -> test.get(QUICKPICKLE)).reduce(options, ConfigValue::merge);
    return Optional.of(
        SuiteRun.of(
                file + tests.getLast().get("name").text().map(", project "::concat).orElse(""),
                Span.ofLine(file, 1),
                RootPaths.parent(file),
                configs.loaders().of(Framework.QUICKPICKLE),
                features,
                patterns.bundledSteps(patterns.modules(paths.apply("setupFiles"))))
            .withFilter(skipping(own)));
  }

  private static ScenarioFilter skipping(ConfigValue options) {
    Set<String> skipped =
        SKIPPED_TAGS.keySet().stream()
            .map(key -> options.get(key).or(new ConfigValue(SKIPPED_TAGS.get(key))))
            .flatMap(option -> option.texts().stream())
            .flatMap(tags -> Stream.of(tags.split(",", -1)))
            .map(VitestRuns::bare)
            .collect(Collectors.toSet());
    return (_, tags) -> tags.stream().map(VitestRuns::bare).noneMatch(skipped::contains);
  }

  private static String bare(String tag) {
    return tag.strip().replace("@", "").toLowerCase(Locale.ROOT);
  }
}
