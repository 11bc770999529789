package dev.cukecheck.analyzer.runs;

import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.Suite;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.PortablePath;
import dev.cukecheck.diagnostics.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A recorded run, laid beside the suite that the analyzer read. */
final class RunInSuite {
  /**
   * A feature of the run that is gone from the root, or reads otherwise there.
   *
   * @param span the file or, if that is gone, the same as {@code recorded}
   * @param recorded its message
   */
  record Stale(Span span, Span recorded, String cause) {}

  private final RecordedRun run;
  private final RunPaths paths;
  private final RecordedPlaces places;
  private final DefinitionPartners partners;
  private final SortedMap<String, List<RecordedRun.Feature>> features = new TreeMap<>();
  private final List<Stale> stale = new ArrayList<>();
  private final Set<String> stalePaths = new HashSet<>();
  private final Map<String, Scope> scopeOfFeature = new HashMap<>();

  RunInSuite(Workspace workspace, Suite suite, Path stream) {
    run = RunReader.read(stream, PortablePath.from(workspace.root(), stream));
    paths =
        new RunPaths(
            Stream.concat(workspace.files().stream(), suite.census().definitionFiles().stream())
                .distinct()
                .toList());
    places = new RecordedPlaces(workspace, run, paths);
    partners = new DefinitionPartners(run.definitions(), suite.definitions(), paths);
    place(workspace);
    if (features.isEmpty()) {
      throw new CannotCheckException(
          "none of the run's feature files is under %s; is %s from this suite?"
              .formatted(workspace.root(), stream));
    }
    chooseScopes(suite.scopes());
  }

  RecordedRun run() {
    return run;
  }

  RunPaths paths() {
    return paths;
  }

  RecordedPlaces places() {
    return places;
  }

  DefinitionPartners partners() {
    return partners;
  }

  /** The files of the root that the run had, stale ones included. */
  Set<String> featurePaths() {
    return features.keySet();
  }

  List<RecordedRun.Feature> featuresAt(String path) {
    return features.getOrDefault(path, List.of());
  }

  /** The run's steps in a file; none if it is stale. */
  List<RecordedRun.Step> stepsOf(String path) {
    return stalePaths.contains(path)
        ? List.of()
        : featuresAt(path).stream().flatMap(feature -> feature.steps().stream()).toList();
  }

  List<Stale> stale() {
    return stale;
  }

  Set<String> stalePaths() {
    return stalePaths;
  }

  /** The run's features for which this scope is the one that is most like the run. */
  List<String> featuresOf(Scope scope) {
    return scope.features().stream()
        .filter(path -> scope.equals(scopeOfFeature.get(path)))
        .toList();
  }

  /** The run's features that no scope like the run has. */
  List<String> unclaimed() {
    return features.keySet().stream().filter(path -> !scopeOfFeature.containsKey(path)).toList();
  }

  private void place(Workspace workspace) {
    var changed = new ArrayList<RecordedRun.Feature>();
    for (RecordedRun.Feature feature : run.features()) {
      paths.candidates(feature.uri()).stream()
          .filter(path -> readsTheSame(feature, workspace, path))
          .findFirst()
          .ifPresentOrElse(path -> put(path, feature), () -> changed.add(feature));
    }
    // A namesake that ran as it stands is not what became of a feature that is gone.
    Set<String> current = Set.copyOf(features.keySet());
    for (RecordedRun.Feature feature : changed) {
      Optional<String> path =
          paths.candidates(feature.uri()).stream()
              .filter(each -> !current.contains(each))
              .findFirst();
      Span recorded = run.at(feature.streamLine());
      if (path.isPresent()) {
        put(path.get(), feature);
        stalePaths.add(path.get());
        stale.add(
            new Stale(
                Span.ofLine(path.get(), 1), recorded, path.get() + " has changed since the run"));
      } else {
        stale.add(
            new Stale(
                recorded,
                recorded,
                "the run had " + feature.uri() + ", which is not under the root"));
      }
    }
  }

  private void put(String path, RecordedRun.Feature feature) {
    features.computeIfAbsent(path, _ -> new ArrayList<>()).add(feature);
  }

  private static boolean readsTheSame(
      RecordedRun.Feature feature, Workspace workspace, String path) {
    return feature
        .text()
        .map(text -> plain(text).equals(plain(workspace.featureText(path))))
        .orElse(true);
  }

  private void chooseScopes(List<Scope> scopes) {
    var bestScore = new HashMap<String, Long>();
    for (Scope scope : scopes) {
      List<StepDefinition> definitions = scope.glue().definitions();
      long shared = definitions.stream().filter(partners::isInRun).count();
      if (shared == 0 && !scope.runner().syntax().flavor().equals(run.runner().syntax().flavor())) {
        continue;
      }
      long score = shared - (definitions.size() - shared);
      for (String path : scope.features()) {
        if (features.containsKey(path) && score > bestScore.getOrDefault(path, Long.MIN_VALUE)) {
          bestScore.put(path, score);
          scopeOfFeature.put(path, scope);
        }
      }
    }
  }

  /** A checkout may change line ends, and a runner may drop the byte order mark. */
  private static String plain(String text) {
    return text.replace("\uFEFF", "").replace("\r\n", "\n").stripTrailing();
  }
}
