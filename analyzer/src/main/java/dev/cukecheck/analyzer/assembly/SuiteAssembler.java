package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Census;
import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.GherkinVariant;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.SharedList;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.Suite;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the suite from its scopes and the feature files that they name. */
public final class SuiteAssembler {
  private final Workspace workspace;
  private final Map<String, Feature> features = new TreeMap<>();
  private final Map<String, Gap> featureGaps = new TreeMap<>();
  private final Map<String, GherkinVariant> variants = new HashMap<>();
  private final List<String> warnings = new ArrayList<>();
  private final List<String> errors = new ArrayList<>();

  private SuiteAssembler(Workspace workspace) {
    this.workspace = workspace;
  }

  public static Suite assemble(Workspace workspace, Settings settings, PlannedScopes plan) {
    return new SuiteAssembler(workspace).build(settings, plan);
  }

  private Suite build(Settings settings, PlannedScopes plan) {
    warnings.addAll(workspace.warnings());
    errors.addAll(workspace.errors());
    warnings.addAll(plan.remarks().warnings());
    errors.addAll(plan.remarks().errors());
    boolean chosenByUser = !settings.features().isEmpty();
    var candidates = new HashSet<>(workspace.featureCandidates());
    candidates.removeAll(plan.foreignFeatures().keySet());
    List<Scope> scopes = plan.scopes();
    var languages = new TreeMap<String, Set<String>>();
    for (Scope scope : scopes) {
      for (String path : scope.features()) {
        languages.computeIfAbsent(path, _ -> new LinkedHashSet<>()).add(scope.language());
        variants.putIfAbsent(path, scope.runner().gherkin());
      }
    }
    var unread = new TreeMap<String, List<String>>();
    plan.foreignFeatures()
        .forEach(
            (path, runner) -> unread.computeIfAbsent(runner, _ -> new ArrayList<>()).add(path));
    var gaps = new ArrayList<Gap>();
    unread.forEach((runner, paths) -> gaps.add(unreadRunner(runner, paths)));
    if (chosenByUser || scopes.isEmpty()) {
      for (String path : new TreeSet<>(candidates)) {
        if (languages.putIfAbsent(path, Set.of("en")) == null && !scopes.isEmpty()) {
          gaps.add(
              Gap.of(
                  Gap.Kind.UNRESOLVED,
                  Span.ofLine(path, 1),
                  "no runner that was found runs this feature, so its steps were not checked",
                  "Select its step definitions too, or exclude it."));
        }
      }
    }
    List<String> idle =
        candidates.stream().filter(path -> !languages.containsKey(path)).sorted().toList();
    if (!idle.isEmpty()) {
      warnings.add(
          "no runner's configuration names "
              + Words.count(idle.size(), "feature file")
              + ", such as "
              + idle.getFirst()
              + "; they were left out, and --features can select them");
    }
    readFeatures(languages, plan.guessedFeatures());
    var neighbours = new NeighbourFeatures(workspace, idle);
    scopes =
        filtered(scopes, settings).stream()
            .map(this::withFeatureGaps)
            .map(neighbours::addTo)
            .toList();
    gaps.addAll(featureGaps.values());
    warnOfUnboundScenarios(scopes);

    List<StepDefinition> definitions =
        SharedList.distinct(scopes.stream().map(scope -> scope.glue().definitions()).toList())
            .sorted(Comparator.comparing(StepDefinition::span))
            .toList();
    var sources = new TreeSet<>(plan.sourceFiles());
    definitions.forEach(definition -> sources.add(definition.span().path()));
    var census =
        new Census(
            workspace.files().size(),
            List.copyOf(sources),
            List.copyOf(languages.keySet()),
            scenarios(),
            (int) leftOut(scopes).filter(isLeftOut -> isLeftOut).count(),
            List.copyOf(unread.keySet()));
    return new Suite(
        scopes,
        definitions,
        features,
        gaps,
        census,
        warnings.stream().distinct().toList(),
        errors.stream().distinct().toList());
  }

  private static Gap unreadRunner(String runner, List<String> paths) {
    return Gap.of(
        Gap.Kind.UNRESOLVED,
        Span.ofLine(paths.getFirst(), 1),
        "the steps of %s are not read, so %s went unchecked"
            .formatted(runner, Words.count(paths.size(), "feature file")),
        "Leave that suite out with `exclude`.");
  }

  /** The user's filter replaces the runners' own. */
  private List<Scope> filtered(List<Scope> scopes, Settings settings) {
    if (settings.tags().isEmpty()) {
      if (scenarios() == 0 || leftOut(scopes).anyMatch(isLeftOut -> !isLeftOut)) {
        return scopes;
      }
      // A command line that we don't see must replace such a filter.
      warnings.add("the runner's tag filter selects no scenario, so all were checked");
    }
    ScenarioFilter filter = ScenarioFilter.ofTags(settings.tags().orElse(""));
    return scopes.stream().map(scope -> scope.withFilter(filter)).toList();
  }

  private void warnOfUnboundScenarios(List<Scope> scopes) {
    var bindings = new HashMap<String, Set<Runner.ScenarioBinding>>();
    for (Scope scope : scopes) {
      scope
          .features()
          .forEach(
              path ->
                  bindings
                      .computeIfAbsent(path, _ -> new HashSet<>())
                      .add(scope.runner().binding()));
    }
    var places = new ArrayList<String>();
    features.forEach(
        (path, feature) -> {
          var bound = new HashSet<Integer>();
          for (var binding : bindings.getOrDefault(path, Set.of(Runner.ScenarioBinding.ALL))) {
            binding.boundIn(feature).forEach(scenario -> bound.add(scenario.line()));
          }
          feature.scenarios().stream()
              .filter(scenario -> !bound.contains(scenario.line()))
              .map(scenario -> path + ":" + scenario.line())
              .distinct()
              .forEach(places::add);
        });
    if (!places.isEmpty()) {
      warnings.add(
          "no test binds "
              + Words.count(places.size(), "scenario")
              + ", such as "
              + places.getFirst()
              + "; they never run, and were left out");
    }
  }

  private Scope withFeatureGaps(Scope scope) {
    List<Gap> gaps =
        scope.features().stream().map(featureGaps::get).filter(Objects::nonNull).toList();
    return scope.withGlue(ScopeCollector.with(scope.glue(), gaps));
  }

  private int scenarios() {
    return features.values().stream().mapToInt(feature -> feature.scenarios().size()).sum();
  }

  /** For each scenario, whether no scope selects it. */
  private Stream<Boolean> leftOut(List<Scope> scopes) {
    var filters = new HashMap<String, List<ScenarioFilter>>();
    for (Scope scope : scopes) {
      scope
          .features()
          .forEach(
              path -> filters.computeIfAbsent(path, _ -> new ArrayList<>()).add(scope.filter()));
    }
    ScenarioFilter any = ScenarioFilter.byFeature(filters);
    return features.values().stream()
        .flatMap(
            feature ->
                feature.scenarios().stream().map(one -> !any.selects(feature.path(), one.tags())));
  }

  private void readFeatures(Map<String, Set<String>> languages, Set<String> guessed) {
    for (Reading reading :
        WorkerPool.map(
            List.copyOf(languages.entrySet()), entry -> read(entry.getKey(), entry.getValue()))) {
      String path = reading.path();
      Feature feature = reading.feature();
      if (feature == null && guessed.contains(path)) {
        hideUses(
            path,
            Gap.Kind.UNRESOLVED,
            "no runner names this feature, and it could not be read: " + reading.error(),
            "Fix it, or exclude it.");
      } else if (feature == null) {
        errors.add(reading.error());
        hideUses(
            path,
            Gap.Kind.SYNTAX_ERROR,
            "this feature could not be read, so its steps are unknown",
            "Fix the error that is reported for it.");
      } else {
        features.put(path, feature);
        if (feature.steps().isEmpty() && path.endsWith(".md")) {
          hideUses(
              path,
              Gap.Kind.UNRESOLVED,
              "this Gherkin Markdown file has no steps that a runner recognizes",
              "Write steps as list items under a '## Scenario:' heading, or exclude the file.");
        }
      }
    }
  }

  /** Runners with different default languages may each name a file that only one can read. */
  private Reading read(String path, Set<String> languages) {
    var failures = new ArrayList<String>();
    for (String language : languages) {
      try {
        return new Reading(
            path,
            FeatureReader.read(
                workspace, path, language, variants.getOrDefault(path, GherkinVariant.STANDARD)),
            "");
      } catch (CannotCheckException e) {
        failures.add(String.valueOf(e.getMessage()));
      }
    }
    return new Reading(path, null, failures.getFirst());
  }

  private void hideUses(String path, Gap.Kind kind, String cause, String remedy) {
    featureGaps.put(
        path, Gap.of(kind, Span.ofLine(path, 1), cause, remedy).hidingUses(PartialText.UNKNOWN));
  }

  private record Reading(String path, @Nullable Feature feature, String error) {}
}
