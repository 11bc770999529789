package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.source.Sources;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The runs of Cypress with either Cucumber preprocessor.
 *
 * @param faults is told of a configuration under which no feature can run
 */
record CypressRuns(ConfigFiles configs, Sources sources, Consumer<String> faults) {
  private static final String LEGACY = "cypress-cucumber-preprocessor";
  private static final String BADEBALL = "@badeball/" + LEGACY;
  private static final String NAMES =
      "cypress\\.json|(?!" + LEGACY + ")cypress(?:[.-].+)?\\.config(?:\\..+)?" + ConfigFiles.SCRIPT;

  /** The places where cosmiconfig looks after {@code package.json}, in its order. */
  private static final List<String> OPTION_FILES =
      Stream.concat(
              Stream.of(".", ".config/")
                  .flatMap(
                      start ->
                          Stream.of("", ".json", ".yaml", ".yml", ".js", ".ts", ".cjs", ".mjs")
                              .map(end -> start + LEGACY + "rc" + end)),
              Stream.of("js", "ts", "cjs", "mjs").map(end -> LEGACY + ".config." + end))
          .toList();

  List<SuiteRun> find() {
    var runs = new ArrayList<SuiteRun>();
    for (String file : configs.named(NAMES)) {
      preprocessor(configs.bases(file).getLast(), RootPaths.parent(file))
          .ifPresent(framework -> runs.addAll(runsOf(file, configs.exported(file), framework)));
    }
    // The Cypress configuration may lie elsewhere, or go by any name.
    for (String folder : configs.packages()) {
      String manifest = RootPaths.join(folder, "package.json");
      if (runs.stream().noneMatch(run -> RootPaths.isWithin(run.folder(), folder))
          && optionsIn(folder).isPresent()) {
        preprocessor(folder, folder)
            .ifPresent(framework -> runs.addAll(runsOf(manifest, ConfigValue.ABSENT, framework)));
      }
    }
    return runs;
  }

  private List<SuiteRun> runsOf(String file, ConfigValue config, Framework framework) {
    var runs = new ArrayList<SuiteRun>();
    for (String type : List.of("e2e", "component")) {
      configs.bases(file).stream()
          .map(folder -> new TestingType(file, folder, type, config, framework))
          .flatMap(project -> stated(project).stream())
          .min(Comparator.comparing(run -> run.features().files().isEmpty()))
          .ifPresent(runs::add);
    }
    if (runs.stream().allMatch(run -> run.features().files().isEmpty())
        && config.get("e2e").get("specPattern").text().isEmpty()) {
      var project = new TestingType(file, RootPaths.parent(file), "e2e", config, framework);
      List<String> features =
          configs.workspace().filesUnder(project.folder()).stream()
              .filter(Workspace::isNamedLikeFeature)
              .toList();
      if (!features.isEmpty()) {
        runs.add(run(project, FileSelection.assumed(features), features));
      }
    }
    return runs;
  }

  /** One type of testing, as a configuration file sets it up in a folder. */
  private record TestingType(
      String file, String folder, String type, ConfigValue config, Framework framework) {

    ConfigValue option(String name) {
      return config.get(type).get(name).or(config.get(name));
    }

    /** Before Cypress 10, all specs lay in one configured folder. */
    Optional<String> integrationFolder() {
      return RootPaths.name(file).equals("cypress.json") && type.equals("e2e")
          ? Optional.of(
              RootPaths.join("", option("integrationFolder").text().orElse("cypress/integration")))
          : Optional.empty();
    }

    List<String> specPatterns() {
      Optional<String> integration = integrationFolder();
      return integration.isEmpty()
          ? config.get(type).get("specPattern").paths()
          : option("testFiles").or(new ConfigValue("**/*.*")).paths().stream()
              .map(pattern -> RootPaths.join(integration.get(), pattern))
              .toList();
    }
  }

  private Optional<SuiteRun> stated(TestingType project) {
    var patterns = new ArrayList<>(project.specPatterns());
    if (patterns.isEmpty()) {
      return Optional.empty();
    }
    for (String excluded :
        project.option("excludeSpecPattern").or(project.option("ignoreTestFiles")).paths()) {
      if (!excluded.contains(PartialText.HOLE)) {
        patterns.add("!" + (excluded.contains("/") ? excluded : "**/" + excluded));
      }
    }
    var paths = new PathPatterns(configs, project.file(), List.of(project.folder()));
    FileSelection features = paths.features(patterns);
    // Other tests may be all that a pattern is meant for.
    boolean meantForFeatures = patterns.stream().anyMatch(pattern -> pattern.endsWith(".feature"));
    return features.files().isEmpty() && !meantForFeatures
        ? Optional.empty()
        : Optional.of(run(project, features, paths.specs(patterns).files()));
  }

  private SuiteRun run(TestingType project, FileSelection features, List<String> specs) {
    String folder = project.folder();
    Options options = options(folder).orElse(new Options(project.file(), ConfigValue.ABSENT));
    List<String> bases = Stream.of(folder, configs.data().packageOf(folder)).distinct().toList();
    var paths = new PathPatterns(configs, options.file(), bases);
    Function<String, List<String>> patterns;
    List<String> callers = List.of();
    Framework framework = project.framework();
    if (framework == Framework.CYPRESS) {
      ConfigValue stepDefinitions = stepDefinitions(project, options.values());
      String integration = integrationFolder(project, specs);
      patterns = feature -> CypressSteps.badeball(stepDefinitions, integration, feature);
      if (features.stated() && features.missing().isEmpty() && !stepDefinitions.isAbsent()) {
        List<String> inProject =
            features.files().stream().map(path -> below(folder, path)).toList();
        checkFilepath(paths, stepDefinitions, integration, inProject);
      }
      callers = supportFiles(project);
    } else {
      patterns = feature -> CypressSteps.legacy(options.values(), feature);
    }
    ConfigValue tags = environment(project).merge(project.option("expose")).first("tags", "TAGS");
    return new SuiteRun(
        project.file() + ", " + project.type(),
        Span.ofLine(project.file(), 1),
        folder,
        configs.loaders().of(framework, framework.runner().policy(), callers),
        features,
        feature -> paths.bundledSteps(patterns.apply(below(folder, feature))).optional(),
        Scope.DEFAULT_LANGUAGE,
        TagOptions.of(framework, tags, configs, folder));
  }

  /**
   * {@code [filepath]} starts at the folder that holds all specs, which is easily taken for one
   * above it. Then no feature has any step file.
   */
  private void checkFilepath(
      PathPatterns paths, ConfigValue stepDefinitions, String integration, List<String> features) {
    Predicate<String> findsSteps =
        start ->
            features.stream()
                .map(feature -> CypressSteps.badeball(stepDefinitions, start, feature))
                .map(patterns -> paths.bundledSteps(patterns).optional())
                .anyMatch(steps -> !steps.files().isEmpty() || !steps.missing().isEmpty());
    String meant = RootPaths.nearest(integration, findsSteps).orElse(integration);
    if (!meant.equals(integration)) {
      faults.accept(
          "%s: `stepDefinitions` finds no step file for any feature, since [filepath] starts at `%s`, the folder that holds all specs, and not at `%s`. Correct the pattern, or select the files with --definitions"
              .formatted(paths.origin(), integration, meant.isEmpty() ? "." : meant));
    }
  }

  private List<String> supportFiles(TestingType project) {
    String usual = "cypress/support/{" + project.type() + ",index}.*";
    String pattern = project.option("supportFile").text().orElse(usual);
    var paths = new PathPatterns(configs, project.file(), List.of(project.folder()));
    return paths.bundledSteps(List.of(pattern)).files();
  }

  private ConfigValue environment(TestingType project) {
    ConfigValue config = project.config();
    return config
        .get("env")
        .merge(config.get(project.type()).get("env"))
        .merge(configs.read(RootPaths.join(project.folder(), "cypress.env.json")));
  }

  private ConfigValue stepDefinitions(TestingType project, ConfigValue options) {
    return Stream.of(environment(project), project.option("expose"))
        .map(source -> source.get("stepDefinitions"))
        .filter(value -> !value.isAbsent() && !value.isUnknown())
        .findFirst()
        .orElse(
            options.get(project.type()).get("stepDefinitions").or(options.get("stepDefinitions")));
  }

  /** The folder that holds all specs, features or not; in version 11, the project's own. */
  private String integrationFolder(TestingType project, List<String> specs) {
    boolean version11 = configs.data().majorVersion(project.folder(), BADEBALL).orElse(0) == 11;
    String common =
        RootPaths.nearest(
                specs.isEmpty() ? "" : RootPaths.parent(specs.getFirst()),
                folder -> specs.stream().allMatch(spec -> RootPaths.isWithin(spec, folder)))
            .orElse("");
    return project.integrationFolder().orElse(version11 ? "" : below(project.folder(), common));
  }

  private static String below(String folder, String path) {
    return RootPaths.isWithin(path, folder) ? RootPaths.relative(path, folder) : "";
  }

  /** A project may depend on both, or on neither where the root is part of a larger one. */
  private Optional<Framework> preprocessor(String packageFolder, String folder) {
    boolean badeball = configs.sees(folder, BADEBALL);
    if (badeball != configs.sees(folder, LEGACY)) {
      return Optional.of(badeball ? Framework.CYPRESS : Framework.CYPRESS_LEGACY);
    }
    for (String each : List.of(folder, packageFolder)) {
      for (Framework framework : List.of(Framework.CYPRESS, Framework.CYPRESS_LEGACY)) {
        if (sources.anyNames(framework, each)) {
          return Optional.of(framework);
        }
      }
    }
    // Only Badeball's takes a list of patterns.
    return options(folder)
        .map(options -> options.values().get("stepDefinitions").value() instanceof List<?>)
        .map(isList -> isList ? Framework.CYPRESS : Framework.CYPRESS_LEGACY);
  }

  /** The preprocessor's own configuration, and the file that holds it. */
  private record Options(String file, ConfigValue values) {}

  /** Since version 20, Badeball's looks no higher than the nearest {@code package.json}. */
  private Optional<Options> options(String folder) {
    boolean stops =
        configs.sees(folder, BADEBALL)
            && configs.data().majorVersion(folder, BADEBALL).orElse(20) >= 20;
    String highest = stops ? configs.data().packageOf(folder) : "";
    return RootPaths.upFrom(folder).stream()
        .filter(each -> RootPaths.isWithin(each, highest))
        .flatMap(each -> optionsIn(each).stream())
        .findFirst();
  }

  private Optional<Options> optionsIn(String folder) {
    ConfigValue embedded = configs.manifest(folder).get(LEGACY);
    if (embedded.isObject()) {
      return Optional.of(new Options(RootPaths.join(folder, "package.json"), embedded));
    }
    return configs
        .existing(folder, OPTION_FILES.stream())
        .findFirst()
        .map(file -> new Options(file, configs.exported(file)));
  }
}
