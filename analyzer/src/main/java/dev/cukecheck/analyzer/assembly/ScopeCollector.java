package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.GlueLoader;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.SharedList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Loads the glue of one language's runs, and collects scopes, of which equal ones become one. */
final class ScopeCollector {
  private final UserChoice choice;
  private final Extraction extraction;
  private final MissingFiles missing;
  private final Map<Map.Entry<GlueLoader, List<String>>, GlueLoader.Loaded> loads = new HashMap<>();
  private final IdentityHashMap<SuiteRun, GlueLoader.Loaded> commonLoads = new IdentityHashMap<>();
  private final Map<Content, Draft> drafts = new LinkedHashMap<>();
  private final Set<String> loadedFiles = new HashSet<>();
  private final Set<String> filesWithFeatures = new HashSet<>();

  private final Map<SharedList.Part<String>, Boolean> loadedParts = new HashMap<>();
  private final Map<SharedList.Part<String>, Boolean> partsWithFeatures = new HashMap<>();

  private record Content(Runner runner, Glue glue, String language) {}

  /** A scope so far, with the filters of each of its features. */
  private record Draft(
      String name, Set<String> guesses, Map<String, List<ScenarioFilter>> filters) {}

  ScopeCollector(UserChoice choice, Extraction extraction, MissingFiles missing) {
    this.choice = choice;
    this.extraction = extraction;
    this.missing = missing;
  }

  /** What a run loads for a feature, with the gaps in its step files. */
  private GlueLoader.Loaded load(SuiteRun run, FileSelection steps) {
    GlueLoader.Loaded loaded =
        loads.computeIfAbsent(
            Map.entry(run.loader(), steps.files()),
            _ -> choice.narrow(run.loader().load(steps.files()), steps.files(), extraction));
    return new GlueLoader.Loaded(loaded.runner(), with(loaded.glue(), missing.steps(run, steps)));
  }

  /** What a run loads whatever the feature. */
  GlueLoader.Loaded load(SuiteRun run) {
    return commonLoads.computeIfAbsent(run, _ -> load(run, run.commonSteps()));
  }

  /** Adds a scope for each set of step files that the run loads. */
  void add(PlacedRun placed, List<String> guesses, List<Gap> gaps) {
    SuiteRun run = placed.run();
    List<Gap> more =
        Stream.concat(missing.features(run).stream(), gaps.stream()).distinct().toList();
    for (var group : placed.groups().entrySet()) {
      FileSelection steps = group.getKey();
      List<String> features = group.getValue();
      GlueLoader.Loaded loaded = load(run, steps);
      String name = run.name() + (placed.groups().size() == 1 ? "" : ", " + features.getFirst());
      Glue glue = with(loaded.glue(), more);
      add(new Scope(name, loaded.runner(), glue, features, run.language(), guesses, run.filter()));
      SharedList.byPart(steps.files(), loadedParts, loadedFiles::addAll);
      if (!features.isEmpty()) {
        SharedList.byPart(steps.files(), partsWithFeatures, filesWithFeatures::addAll);
      }
    }
  }

  /** Adds the scope of a suite that lacks one of its halves, as the gap says. */
  void addWithoutFeatures(SuiteRun run, Gap gap) {
    add(PlacedRun.of(run, List.of()), List.of(), List.of(gap));
  }

  void add(Scope scope) {
    Draft draft =
        drafts.computeIfAbsent(
            new Content(scope.runner(), scope.glue(), scope.language()),
            _ -> new Draft(scope.name(), new LinkedHashSet<>(), new TreeMap<>()));
    draft.guesses().addAll(scope.guesses());
    for (String feature : scope.features()) {
      if (choice.hasFeature(feature)) {
        draft.filters().computeIfAbsent(feature, _ -> new ArrayList<>()).add(scope.filter());
      }
    }
  }

  Set<String> features() {
    return drafts.values().stream()
        .flatMap(draft -> draft.filters().keySet().stream())
        .collect(Collectors.toSet());
  }

  boolean isEmpty() {
    return drafts.isEmpty();
  }

  /** Whether any scope so far has definitions that all its features share. */
  boolean anyHasRegistry() {
    return drafts.keySet().stream().anyMatch(content -> !content.runner().policy().isInline());
  }

  boolean isLoaded(String file) {
    return loadedFiles.contains(file);
  }

  Set<String> loadedWithImports() {
    return extraction.withImports(loadedFiles.stream().sorted().toList());
  }

  boolean isLoadedForAFeature(String file) {
    return filesWithFeatures.contains(file);
  }

  /** The parameter types of the scopes so far, one of each name. */
  List<ParameterType> parameterTypes() {
    var names = new HashSet<PartialText>();
    return drafts.keySet().stream()
        .flatMap(content -> content.glue().parameterTypes().stream())
        .filter(type -> names.add(type.name()))
        .toList();
  }

  /**
   * The scopes.
   *
   * @param otherFilters those of the runs that run a feature, and have no scope of their own
   */
  List<Scope> scopes(Function<String, List<ScenarioFilter>> otherFilters) {
    var scopes = new ArrayList<Scope>();
    drafts.forEach(
        (content, draft) -> {
          Map<String, List<ScenarioFilter>> filters = draft.filters();
          filters.forEach((feature, own) -> own.addAll(otherFilters.apply(feature)));
          scopes.add(
              new Scope(
                  draft.name(),
                  content.runner(),
                  content.glue(),
                  List.copyOf(filters.keySet()),
                  content.language(),
                  List.copyOf(draft.guesses()),
                  ScenarioFilter.byFeature(filters)));
        });
    return SharedDefinitions.unify(scopes);
  }

  static Glue with(Glue glue, List<Gap> gaps) {
    return gaps.isEmpty() ? glue : Glue.concat(List.of(glue, Glue.ofGaps(gaps)));
  }
}
