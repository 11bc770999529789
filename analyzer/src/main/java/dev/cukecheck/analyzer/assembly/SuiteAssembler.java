package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Census;
import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.GherkinVariant;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Runner.ScenarioBinding;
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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the suite from its scopes and the feature files that they name. */
public final class SuiteAssembler {
  private final Workspace workspace;
  private final Map<String, Feature> features = new TreeMap<>();
  private final Map<String, Gap> featureGaps = new TreeMap<>();

  private final Remarks remarks = new Remarks();

  private SuiteAssembler(Workspace workspace) {
    this.workspace = workspace;
  }

  public static Suite assemble(Workspace workspace, Settings settings, PlannedScopes plan) {
    return new SuiteAssembler(workspace).build(settings, plan);
  }

  private Suite build(Settings settings, PlannedScopes plan) {
    workspace.warnings().forEach(remarks::warn);
    workspace.errors().forEach(remarks::fail);
    plan.remarks().warnings().forEach(remarks::warn);
    plan.remarks().errors().forEach(remarks::fail);

    var candidates = new TreeSet<>(workspace.featureCandidates());
    candidates.removeAll(plan.foreignFeatures().keySet());
    List<Scope> scopes = plan.scopes();
    Map<String, List<Scope>> toRead = byFeature(scopes, scope -> scope);
    var unread = new TreeMap<String, List<String>>();
    plan.foreignFeatures()
        .forEach(
            (path, runner) -> unread.computeIfAbsent(runner, _ -> new ArrayList<>()).add(path));
    var gaps = new ArrayList<Gap>();
    unread.forEach((runner, paths) -> gaps.add(unreadRunner(runner, paths)));
    if (!settings.features().isEmpty() || scopes.isEmpty()) {
      for (String path : candidates) {
        if (toRead.putIfAbsent(path, List.of()) == null && !scopes.isEmpty()) {
          gaps.add(
              Gap.unresolved(
                  Span.ofLine(path, 1),
                  "no runner that was found runs this feature, so its steps were not checked",
                  "Select its step definitions too, or exclude it."));
        }
      }
    }
    List<String> idle = candidates.stream().filter(path -> !toRead.containsKey(path)).toList();
    warnOfLeftOut(
        "no runner's configuration names %s, such as %s; they were left out, and --features can select them",
        "feature file", idle);
    readFeatures(toRead, plan.guessedFeatures());
    var neighbours = new NeighbourFeatures(workspace, idle);
    scopes =
        filtered(scopes, settings).stream()
            .map(this::withFeatureGaps)
            .map(neighbours::addTo)
            .toList();
    gaps.addAll(featureGaps.values());
    warnOfUnboundScenarios(scopes);
    warnOfLeftOut(
        "in %s, a step or scenario is read as description and never runs, such as at %s; check its keyword's language, letter case, colon and spaces",
        "feature file",
        features.values().stream()
            .flatMap(one -> one.mistypedLine().map(line -> one.path() + ":" + line).stream())
            .toList());

    List<StepDefinition> definitions =
        SharedList.distinct(scopes.stream().map(scope -> scope.glue().definitions()).toList())
            .sorted(Comparator.comparing(StepDefinition::span))
            .toList();
    var sources = new TreeSet<>(plan.sourceFiles());
    definitions.forEach(definition -> sources.add(definition.span().path()));
    var census =
        new Census(
            List.copyOf(sources),
            List.copyOf(toRead.keySet()),
            scenarios(),
            scenarios() - (int) selected(scopes).count(),
            List.copyOf(unread.keySet()));
    return new Suite(
        scopes, definitions, features, gaps, census, remarks.warnings(), remarks.errors());
  }

  /** For each feature, something of each scope that has it. */
  private static <T> Map<String, List<T>> byFeature(List<Scope> scopes, Function<Scope, T> part) {
    var parts = new TreeMap<String, List<T>>();
    for (Scope scope : scopes) {
      for (String path : scope.features()) {
        parts.computeIfAbsent(path, _ -> new ArrayList<>()).add(part.apply(scope));
      }
    }
    return parts;
  }

  private void warnOfLeftOut(String message, String noun, List<String> places) {
    if (!places.isEmpty()) {
      remarks.warn(message.formatted(Words.count(places.size(), noun), places.getFirst()));
    }
  }

  private static Gap unreadRunner(String runner, List<String> paths) {
    return Gap.unresolved(
        Span.ofLine(paths.getFirst(), 1),
        "the steps of %s are not read, so %s went unchecked"
            .formatted(runner, Words.count(paths.size(), "feature file")),
        "Leave that suite out with `exclude`.");
  }

  /** The user's filter replaces the runners' own. */
  private List<Scope> filtered(List<Scope> scopes, Settings settings) {
    if (settings.tags().isEmpty()) {
      if (scenarios() == 0 || selected(scopes).findAny().isPresent()) {
        return scopes;
      }
      // A command line that we don't see must replace such a filter.
      remarks.warn("the runner's tag filter selects no scenario, so all were checked");
    }
    ScenarioFilter filter = ScenarioFilter.ofTags(settings.tags().orElse(""));
    return scopes.stream().map(scope -> scope.withFilter(filter)).toList();
  }

  private void warnOfUnboundScenarios(List<Scope> scopes) {
    Map<String, List<ScenarioBinding>> bindings =
        byFeature(scopes, scope -> scope.runner().binding());
    var places = new ArrayList<String>();
    features.forEach(
        (path, feature) -> {
          var bound = new HashSet<Integer>();
          for (var binding :
              Set.copyOf(bindings.getOrDefault(path, List.of(ScenarioBinding.ALL)))) {
            binding.boundIn(feature).forEach(scenario -> bound.add(scenario.line()));
          }
          feature.scenarios().stream()
              .filter(scenario -> !bound.contains(scenario.line()))
              .map(scenario -> path + ":" + scenario.line())
              .distinct()
              .forEach(places::add);
        });
    warnOfLeftOut(
        "no test binds %s, such as %s; they never run, and were left out", "scenario", places);
  }

  private Scope withFeatureGaps(Scope scope) {
    List<Gap> gaps =
        scope.features().stream().map(featureGaps::get).filter(Objects::nonNull).toList();
    return scope.withGlue(ScopeCollector.with(scope.glue(), gaps));
  }

  private int scenarios() {
    return features.values().stream().mapToInt(feature -> feature.scenarios().size()).sum();
  }

  /** The scenarios that any scope selects. */
  private Stream<Feature.Scenario> selected(List<Scope> scopes) {
    ScenarioFilter any = ScenarioFilter.byFeature(byFeature(scopes, Scope::filter));
    return features.values().stream()
        .flatMap(
            each -> each.scenarios().stream().filter(one -> any.selects(each.path(), one.tags())));
  }

  private void readFeatures(Map<String, List<Scope>> scopes, Set<String> guessed) {
    for (Reading reading :
        WorkerPool.map(
            List.copyOf(scopes.entrySet()), entry -> read(entry.getKey(), entry.getValue()))) {
      String path = reading.path();
      Feature feature = reading.feature();
      if (feature == null && guessed.contains(path)) {
        hideUses(
            path,
            Gap.Kind.UNRESOLVED,
            "no runner names this feature, and it could not be read: " + reading.error(),
            "Fix it, or exclude it.");
      } else if (feature == null) {
        remarks.fail(reading.error());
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
  private Reading read(String path, List<Scope> scopes) {
    GherkinVariant variant =
        scopes.isEmpty() ? GherkinVariant.STANDARD : scopes.getFirst().runner().gherkin();
    List<String> languages = scopes.stream().map(Scope::language).distinct().toList();
    var failures = new ArrayList<String>();
    for (String language : scopes.isEmpty() ? List.of(Scope.DEFAULT_LANGUAGE) : languages) {
      try {
        return new Reading(path, FeatureReader.read(workspace, path, language, variant), "");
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
