package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.UnreadRunner;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.diagnostics.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells which features belong to a runner that is not read. The <em>home</em> of a step file is the
 * nearest folder around it that has features below it. A feature that no known run names goes with
 * the step files of the nearest home around it.
 */
final class ForeignFeatures {
  private final Workspace workspace;
  private final Set<String> foldersWithFeatures = new HashSet<>();
  private final Set<String> ownHomes = new HashSet<>();
  private final Map<String, Set<UnreadRunner>> foreignHomes = new TreeMap<>();

  /** The features that are surely not ours. */
  private final Map<String, UnreadRunner> foreign = new HashMap<>();

  /** The features that lie as near to another runner's steps as to ours. */
  private final Map<String, UnreadRunner> disputed = new HashMap<>();

  ForeignFeatures(Workspace workspace, Settings settings, List<Extraction> extractions) {
    this.workspace = workspace;
    List<String> features = workspace.featureCandidates();
    Set<String> named =
        extractions.stream()
            .flatMap(
                extraction -> extraction.runs().stream().filter(run -> isReal(run, extraction)))
            .flatMap(run -> run.features().files().stream())
            .collect(Collectors.toSet());
    List<Optional<UnreadRunner>> byText = UnreadRunner.ofFeatures(workspace, features);
    boolean hasOwnSteps =
        extractions.stream().anyMatch(extraction -> ownStepFiles(extraction).findAny().isPresent());
    if ((hasOwnSteps || features.isEmpty())
        && named.containsAll(features)
        && byText.stream().allMatch(Optional::isEmpty)) {
      return;
    }
    features.forEach(feature -> foldersWithFeatures.addAll(RootPaths.upFrom(feature)));
    findHomes(extractions);
    Set<UnreadRunner> present = allRunners().collect(Collectors.toSet());
    boolean pairedByUser = !settings.definitions().isEmpty() && !settings.features().isEmpty();
    for (int i = 0; i < features.size(); i++) {
      String feature = features.get(i);
      Optional<UnreadRunner> author = byText.get(i).filter(present::contains);
      if (author.isEmpty() && !hasOwnSteps) {
        // A runner that is read may name the feature, and take its steps from another language.
        author = likeliestRunner(feature).filter(UnreadRunner::mingles);
      }
      if (author.isPresent()) {
        foreign.put(feature, author.get());
      } else if (!pairedByUser && !named.contains(feature)) {
        String home = homeOfFeature(feature);
        foreignHomes.getOrDefault(home, Set.of()).stream()
            .filter(runner -> !runner.mingles())
            .findFirst()
            .ifPresent(
                runner -> (ownHomes.contains(home) ? disputed : foreign).put(feature, runner));
      }
    }
  }

  /** The features that no scope may have. */
  Set<String> all() {
    return foreign.keySet();
  }

  /** The scope, with a gap if it was given a feature that another runner's steps may define. */
  Scope doubting(Scope scope) {
    return scope.features().stream()
        .filter(disputed::containsKey)
        .findFirst()
        .map(feature -> scope.withGlue(ScopeCollector.with(scope.glue(), List.of(doubt(feature)))))
        .orElse(scope);
  }

  /** For each feature that no scope has and that a runner which is not read may run, its name. */
  Map<String, String> runnersOfTheRest(List<Scope> scopes) {
    Set<String> placed =
        scopes.stream().flatMap(scope -> scope.features().stream()).collect(Collectors.toSet());
    var runners = new TreeMap<String, String>();
    for (String feature : workspace.featureCandidates()) {
      if (!placed.contains(feature)) {
        Optional.ofNullable(foreign.get(feature))
            .or(() -> likeliestRunner(feature))
            .ifPresent(runner -> runners.put(feature, runner.name()));
      }
    }
    return runners;
  }

  private Optional<UnreadRunner> likeliestRunner(String feature) {
    Set<UnreadRunner> near = foreignHomes.getOrDefault(homeOfFeature(feature), Set.of());
    return near.isEmpty() && ownHomes.isEmpty()
        ? allRunners().findFirst()
        : near.stream().findFirst();
  }

  private Stream<UnreadRunner> allRunners() {
    return foreignHomes.values().stream().flatMap(Set::stream);
  }

  private Gap doubt(String feature) {
    return Gap.unresolved(
            Span.ofLine(feature, 1),
            "no runner names this feature, and it may be written for %s, whose steps are not read"
                .formatted(Objects.requireNonNull(disputed.get(feature)).name()),
            "Select the suite with both `definitions` and `features`.")
        .hidingDefinitionsOf(PartialText.UNKNOWN);
  }

  /** A runner's default folder of features says nothing where the runner has no steps. */
  private static boolean isReal(SuiteRun run, Extraction extraction) {
    return run.features().stated()
        || run.features().files().stream()
            .anyMatch(feature -> extraction.definesSteps(run.steps().apply(feature).files()));
  }

  private void findHomes(List<Extraction> extractions) {
    List<String> files = workspace.files();
    List<Optional<UnreadRunner>> runners =
        WorkerPool.map(files, file -> UnreadRunner.ofSource(workspace, file));
    for (int i = 0; i < files.size(); i++) {
      UnreadRunner runner = runners.get(i).orElse(null);
      if (runner != null) {
        foreignHomes
            .computeIfAbsent(homeOfSource(files.get(i)), _ -> new LinkedHashSet<>())
            .add(runner);
      }
    }
    if (!foreignHomes.isEmpty()) {
      extractions.stream()
          .flatMap(this::ownStepFiles)
          .forEach(file -> ownHomes.add(homeOfSource(file)));
    }
  }

  private Stream<String> ownStepFiles(Extraction extraction) {
    return extraction.stepFiles().filter(file -> UnreadRunner.ofSource(workspace, file).isEmpty());
  }

  private String homeOfSource(String file) {
    return RootPaths.nearest(file, foldersWithFeatures::contains).orElse("");
  }

  private String homeOfFeature(String feature) {
    return RootPaths.nearest(
            feature, folder -> ownHomes.contains(folder) || foreignHomes.containsKey(folder))
        .orElse("");
  }
}
