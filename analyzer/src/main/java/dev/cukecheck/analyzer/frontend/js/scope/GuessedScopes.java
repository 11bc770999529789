package dev.cukecheck.analyzer.frontend.js.scope;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.js.runner.Run;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Scopes for step files of which no configuration says when they are loaded. */
record GuessedScopes(Workspace workspace, Loader loader, boolean definitionsAreChosen) {

  /** The files as one registry for all the features, unless their layout shows several suites. */
  List<Scope> of(Project project, List<String> found, List<String> features) {
    // A file that makes a registrar global under another name must load before those that call it.
    List<String> files =
        found.stream()
            .sorted(Comparator.comparing(file -> !loader.sources().supplies(file)))
            .toList();
    Glue glue = loader.load(files);
    Set<Framework> used = loader.frameworksOf(files);
    String name = "the step files in " + project.describe();
    if ((used.contains(Framework.CYPRESS) || used.contains(Framework.CYPRESS_LEGACY))
        && repeatsPatterns(glue)
        && features.stream()
            .anyMatch(feature -> !within(files, Scripts.withoutExtension(feature)).isEmpty())) {
      // Cypress's usual layout is the only one in which a repeated pattern can work.
      return apart(
          name, runner(used, Optional.empty()), files, group(features, Scripts::withoutExtension));
    }
    Map<String, List<String>> suites = bySuiteFolder(features);
    if (!definitionsAreChosen
        && project.looseFeatures.values().stream()
            .allMatch(run -> run.language().equals(Run.DEFAULT_LANGUAGE))
        && suites.size() > 1
        && repeatsPatterns(glue)
        && eachHasOwnFiles(suites.keySet(), files)) {
      return apart(name, runner(used, Optional.empty()), files, suites);
    }
    var byLanguage = new TreeMap<String, List<String>>();
    for (String feature : features) {
      Run run = project.looseFeatures.get(feature);
      byLanguage
          .computeIfAbsent(
              run == null ? Run.DEFAULT_LANGUAGE : run.language(), _ -> new ArrayList<>())
          .add(feature);
    }
    if (features.isEmpty()) {
      byLanguage.put(Run.DEFAULT_LANGUAGE, features);
    }
    Runner runner = runner(used, project.looseFeatures.values().stream().findFirst());
    return byLanguage.entrySet().stream()
        .map(
            each ->
                new Scope(name, runner, glue, each.getValue(), each.getKey())
                    .guessing("no configuration pairs these steps with these features"))
        .toList();
  }

  /** Tests of jest-cucumber load their features themselves, by name. */
  Scope ofJest(Project project, List<String> files, List<String> features) {
    List<String> texts = files.stream().map(workspace::text).toList();
    List<String> named =
        workspace.filesUnder(project.folder).stream()
            .filter(Workspace::isNamedLikeFeature)
            .filter(
                feature -> texts.stream().anyMatch(text -> quotes(text, RootPaths.name(feature))))
            .toList();
    var scope =
        new Scope(
            "the jest-cucumber tests in " + project.describe(),
            Framework.JEST_CUCUMBER.runner(),
            loader.load(files),
            named.isEmpty() ? features : named,
            Run.DEFAULT_LANGUAGE);
    return named.isEmpty()
        ? scope.guessing("no configuration pairs these steps with these features")
        : scope;
  }

  private static boolean quotes(String text, String name) {
    return "/'\"`".chars().anyMatch(before -> text.contains((char) before + name));
  }

  /** Each group of features with the files at its place, and with those that are at none. */
  private List<Scope> apart(
      String name, Runner runner, List<String> files, Map<String, List<String>> featuresByPlace) {
    Set<String> local =
        featuresByPlace.keySet().stream()
            .flatMap(place -> within(files, place).stream())
            .collect(Collectors.toSet());
    List<String> shared = files.stream().filter(file -> !local.contains(file)).toList();
    var scopes = new ArrayList<Scope>();
    featuresByPlace.forEach(
        (place, features) -> {
          Glue glue =
              loader.load(Stream.concat(within(files, place).stream(), shared.stream()).toList());
          scopes.add(
              new Scope(name + ", " + place, runner, glue, features, Run.DEFAULT_LANGUAGE)
                  .guessing("no configuration pairs these steps with these features"));
        });
    return scopes;
  }

  private static Map<String, List<String>> group(
      List<String> features, UnaryOperator<String> place) {
    return features.stream()
        .collect(Collectors.groupingBy(place, TreeMap::new, Collectors.toList()));
  }

  /** By the folder that holds their "features" folder. One that is in none may belong to any. */
  private static Map<String, List<String>> bySuiteFolder(List<String> features) {
    Map<String, List<String>> suites =
        group(
            features, feature -> feature.substring(0, Math.max(0, feature.indexOf("/features/"))));
    List<String> strays = Objects.requireNonNullElse(suites.remove(""), List.of());
    suites.replaceAll((_, own) -> Stream.concat(own.stream(), strays.stream()).toList());
    return suites;
  }

  private static boolean eachHasOwnFiles(Set<String> folders, List<String> files) {
    return folders.stream()
        .allMatch(
            folder ->
                !within(files, folder).isEmpty()
                    && folders.stream().filter(other -> RootPaths.isWithin(folder, other)).count()
                        == 1);
  }

  /** The files in a folder, or named like it. */
  private static List<String> within(List<String> files, String place) {
    return files.stream()
        .filter(file -> RootPaths.isWithin(Scripts.withoutExtension(file), place))
        .toList();
  }

  private static boolean repeatsPatterns(Glue glue) {
    var files = new HashMap<StepPattern, String>();
    for (StepDefinition definition : glue.definitions()) {
      String earlier = files.put(definition.pattern(), definition.span().path());
      if (earlier != null && !earlier.equals(definition.span().path())) {
        return true;
      }
    }
    return false;
  }

  /** Plain Cucumber is also what ambient registrars count as, so any other sign beats it. */
  private static Runner runner(Set<Framework> used, Optional<Run> configured) {
    Optional<Framework> special =
        used.stream()
            .filter(framework -> framework != Framework.CUCUMBER_JS)
            .min(Comparator.naturalOrder());
    return configured
        .filter(run -> special.isEmpty() || special.get() == run.framework())
        .map(RunScopes::runner)
        .orElse(special.orElse(Framework.CUCUMBER_JS).runner());
  }
}
