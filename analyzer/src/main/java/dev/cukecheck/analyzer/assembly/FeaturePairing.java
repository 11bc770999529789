package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.frontend.BuildGraph;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells from the words of a feature's steps which glue it was written for. That decides, as it does
 * in an IDE, for scenarios that no configuration assigns to any glue.
 */
final class FeaturePairing {
  private static final int SAMPLE = 64;

  private final Workspace workspace;
  private final ScopeCollector scopes;
  private final IdentityHashMap<SuiteRun, Map<StepPattern, PartialText>> outlines =
      new IdentityHashMap<>();

  /** A run that gets a feature, with the doubts that come of that. */
  record Pair(SuiteRun run, List<Gap> gaps) {}

  private record Fit(SuiteRun run, long steps) {}

  FeaturePairing(Workspace workspace, ScopeCollector scopes) {
    this.workspace = workspace;
    this.scopes = scopes;
  }

  /**
   * Of each runner, the run that fits a feature best. A feature that may belong to another tool or
   * runner is checked only if most of its steps fit; else it can only use definitions.
   *
   * @param neighbours those that may help a run that fits
   */
  List<Pair> pair(
      String feature,
      String language,
      BuildGraph.Candidates candidates,
      Function<SuiteRun, List<SuiteRun>> neighbours) {
    List<SuiteRun> runs = candidates.runs();
    if (runs.isEmpty() || (runs.size() == 1 && !candidates.doubtful())) {
      return runs.stream().map(run -> new Pair(run, List.of())).toList();
    }
    List<String> steps = steps(feature, language, _ -> true);
    List<Fit> fits = runs.stream().map(run -> new Fit(run, support(run, steps))).toList();
    var best = new LinkedHashMap<String, Fit>();
    for (Fit fit : fits) {
      best.merge(scopes.load(fit.run).runner().name(), fit, (a, b) -> b.steps > a.steps ? b : a);
    }
    boolean mustFit = candidates.doubtful() || best.size() > 1;
    var fitting = new LinkedHashSet<Pair>();
    for (Fit fit : best.values()) {
      if (!mustFit || 2 * fit.steps > steps.size()) {
        fitting.add(new Pair(fit.run, gapsOfEquals(fit, fits)));
        fitting.addAll(helpers(fit.run, neighbours.apply(fit.run), feature, _ -> true));
      }
    }
    if (!fitting.isEmpty()) {
      return List.copyOf(fitting);
    }
    Gap doubt =
        unnamed(feature, "many of its steps", "Name it in a runner's options, or exclude it.");
    return fits.stream()
        .filter(fit -> fit.steps > 0)
        .map(fit -> new Pair(fit.run, List.of(doubt)))
        .toList();
  }

  /** The pairs of a feature that no build runs, so that a step without a definition fails none. */
  List<Pair> asUnrun(String feature, List<Pair> pairs) {
    boolean allFit =
        steps(feature, Scope.DEFAULT_LANGUAGE, _ -> true).stream()
            .allMatch(step -> pairs.stream().anyMatch(pair -> fits(pair.run, step)));
    Gap doubt =
        unnamed(
            feature,
            "some of its steps",
            "Name it in a runner's options, exclude it, or check it with `--tags ''`.");
    return pairs.stream()
        .map(
            pair ->
                allFit || hidesAnyStep(pair)
                    ? pair
                    : new Pair(
                        pair.run, Stream.concat(pair.gaps.stream(), Stream.of(doubt)).toList()))
        .toList();
  }

  private boolean hidesAnyStep(Pair pair) {
    return Stream.concat(pair.gaps.stream(), glue(pair.run).gaps().stream())
        .anyMatch(gap -> PartialText.UNKNOWN.equals(gap.hidesDefinitionsOf()));
  }

  private static Gap unnamed(String feature, String lacking, String remedy) {
    String cause = "no runner names this feature, and the glue that fits it best lacks " + lacking;
    return Gap.unresolved(Span.ofLine(feature, 1), cause, remedy)
        .hidingDefinitionsOf(PartialText.UNKNOWN);
  }

  /**
   * A run that fits as well may be the one meant, and have the steps in files that were not read.
   */
  private List<Gap> gapsOfEquals(Fit best, List<Fit> fits) {
    return fits.stream()
        .filter(fit -> fit.steps == best.steps && !fit.run.commonSteps().missing().isEmpty())
        .flatMap(fit -> glue(fit.run).gaps().stream())
        .filter(gap -> gap.hidesDefinitionsOf() != null && !glue(best.run).gaps().contains(gap))
        .distinct()
        .toList();
  }

  /**
   * The neighbours that might define one of a feature's steps. Each gets the feature in a scope of
   * its own: no runner is known to load it with the run, so the two must not be compared.
   *
   * @param inDoubt by their tags, the scenarios that may have been written for other glue
   */
  List<Pair> helpers(
      SuiteRun run, List<SuiteRun> neighbours, String feature, Predicate<List<String>> inDoubt) {
    List<String> steps = neighbours.isEmpty() ? List.of() : steps(feature, run.language(), inDoubt);
    if (steps.isEmpty()) {
      return List.of();
    }
    Set<StepPattern> present = outlines(run).keySet();
    return neighbours.stream()
        .filter(other -> mayAdd(other, present, steps))
        .map(other -> new Pair(other, glue(run).gaps()))
        .toList();
  }

  /** Whether the run's filter leaves out every scenario of a feature that has any. */
  boolean leavesOut(SuiteRun run, String feature) {
    List<List<String>> all =
        FeatureReader.tryRead(workspace, feature, run.language())
            .map(Feature::scenarioTags)
            .orElse(List.of());
    return !all.isEmpty() && all.stream().noneMatch(tags -> run.filter().selects(feature, tags));
  }

  /** Whether a folder's features seem to use half of a run's definitions, by an even sample. */
  boolean fitsFeaturesIn(String folder, SuiteRun run) {
    List<String> features =
        workspace.featureCandidates().stream()
            .filter(path -> RootPaths.isWithin(path, folder))
            .toList();
    var steps = new LinkedHashSet<String>();
    WorkerPool.map(features, path -> steps(path, run.language(), _ -> true)).forEach(steps::addAll);
    List<StepDefinition> own =
        glue(run).definitions().stream()
            .filter(definition -> !definition.fromLibrary() && !definition.isPublished())
            .toList();
    int size = Math.min(SAMPLE, own.size());
    long used =
        IntStream.range(0, size)
            .mapToObj(i -> outline(run, own.get(i * own.size() / size).pattern()))
            .filter(outline -> steps.stream().anyMatch(outline::couldBe))
            .count();
    return !steps.isEmpty() && 2 * used >= size;
  }

  private Glue glue(SuiteRun run) {
    return scopes.load(run).glue();
  }

  /** How many of the steps look as if the glue defined them. */
  private long support(SuiteRun run, List<String> steps) {
    return steps.stream().filter(step -> fits(run, step)).count();
  }

  private boolean fits(SuiteRun run, String step) {
    return outlines(run).values().stream()
        .anyMatch(outline -> outline.couldBe(step) && !outline.equals(PartialText.UNKNOWN));
  }

  private boolean mayAdd(SuiteRun run, Set<StepPattern> present, List<String> steps) {
    Stream<PartialText> written =
        outlines(run).entrySet().stream()
            .filter(each -> !present.contains(each.getKey()))
            .map(Map.Entry::getValue);
    Stream<PartialText> unseen =
        glue(run).gaps().stream().map(Gap::hidesDefinitionsOf).filter(Objects::nonNull);
    return Stream.concat(written, unseen).anyMatch(text -> steps.stream().anyMatch(text::couldBe));
  }

  private Map<StepPattern, PartialText> outlines(SuiteRun run) {
    return outlines.computeIfAbsent(
        run,
        _ ->
            glue(run).definitions().stream()
                .map(StepDefinition::pattern)
                .distinct()
                .collect(Collectors.toMap(pattern -> pattern, pattern -> outline(run, pattern))));
  }

  private PartialText outline(SuiteRun run, StepPattern pattern) {
    return pattern.outline(scopes.load(run).runner().syntax());
  }

  private List<String> steps(String feature, String language, Predicate<List<String>> byTags) {
    return FeatureReader.steps(workspace, feature, language).stream()
        .filter(step -> byTags.test(step.tags()))
        .map(FeatureStep::text)
        .distinct()
        .toList();
  }
}
