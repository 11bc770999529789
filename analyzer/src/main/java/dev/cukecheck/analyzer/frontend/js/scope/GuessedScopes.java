package dev.cukecheck.analyzer.frontend.js.scope;

import dev.cukecheck.analyzer.discovery.RootPaths;
import dev.cukecheck.analyzer.discovery.Workspace;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.js.runner.Run;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.Scope.Claim;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Scopes for step files of which no configuration says when they are loaded. */
record GuessedScopes(Workspace workspace, Loader loader) {

  /** The files as one registry for all the features. */
  List<Scope> of(Project project, List<String> files, List<String> features) {
    Glue glue = loader.load(files);
    Set<Framework> used = loader.frameworksOf(files);
    String name = "the step files in " + project.describe();
    if ((used.contains(Framework.CYPRESS) || used.contains(Framework.CYPRESS_LEGACY))
        && repeatsPatterns(glue)
        && features.stream().anyMatch(feature -> !besideFeature(files, feature).isEmpty())) {
      return perFeature(name, runner(used, Optional.empty()), files, features);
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
        .map(each -> new Scope(name, runner, glue, each.getValue(), Claim.GUESSED, each.getKey()))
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
    return new Scope(
        "the jest-cucumber tests in " + project.describe(),
        Framework.JEST_CUCUMBER.runner(),
        loader.load(files),
        named.isEmpty() ? features : named,
        named.isEmpty() ? Claim.GUESSED : Claim.CONFIGURED,
        Run.DEFAULT_LANGUAGE);
  }

  private static boolean quotes(String text, String name) {
    return "/'\"`".chars().anyMatch(before -> text.contains((char) before + name));
  }

  /** Cypress's usual layout, which is the only one in which a repeated pattern can work. */
  private List<Scope> perFeature(
      String name, Runner runner, List<String> files, List<String> features) {
    Map<String, List<String>> own =
        features.stream()
            .collect(
                Collectors.toMap(feature -> feature, feature -> besideFeature(files, feature)));
    Set<String> local = own.values().stream().flatMap(List::stream).collect(Collectors.toSet());
    List<String> shared = files.stream().filter(file -> !local.contains(file)).toList();
    var scopes = new ArrayList<Scope>();
    for (String feature : features) {
      var loaded = new ArrayList<>(own.getOrDefault(feature, List.of()));
      loaded.addAll(shared);
      scopes.add(
          new Scope(
              name + ", " + feature,
              runner,
              loader.load(loaded),
              List.of(feature),
              Claim.GUESSED,
              Run.DEFAULT_LANGUAGE));
    }
    return scopes;
  }

  private static List<String> besideFeature(List<String> files, String feature) {
    String stem = Scripts.withoutExtension(feature);
    return files.stream()
        .filter(file -> RootPaths.isWithin(Scripts.withoutExtension(file), stem))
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
