package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.assembly.FeaturePairing.Pair;
import dev.cukecheck.analyzer.frontend.BuildGraph;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Scope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Plans one language's scopes: those of its known runs, then guessed ones, then idle glue. */
final class LanguagePlanner {
  private static final String UNNAMED_FEATURES = "no configuration names some of its features";

  private final UserChoice choice;
  private final Extraction extraction;
  private final Remarks remarks;
  private final MissingFiles missing;
  private final RunPlacement placement;
  private final ScopeCollector scopes;
  private final FeaturePairing pairing;
  private final IdentityHashMap<SuiteRun, Boolean> fitsOwnFeatures = new IdentityHashMap<>();

  LanguagePlanner(Workspace workspace, UserChoice choice, Extraction extraction, Remarks remarks) {
    this.choice = choice;
    this.extraction = extraction;
    this.remarks = remarks;
    missing = new MissingFiles(workspace, choice, this::fitsOwnFeatures, new HashMap<>());
    placement = new RunPlacement(workspace, choice, extraction);
    scopes = new ScopeCollector(choice, extraction, missing);
    pairing = new FeaturePairing(workspace, scopes);
  }

  /**
   * Once all is planned, the sources that count: none in a language without any sign of a suite.
   */
  List<String> sourceFiles() {
    List<String> all = extraction.sources();
    return !scopes.isEmpty()
            || choice.ofDefinitions()
            || all.stream().anyMatch(extraction::showsGlue)
        ? all
        : List.of();
  }

  /** Makes the scopes of the known runs, and gives the features that they run. */
  Set<String> planKnownRuns() {
    var taken = new HashSet<String>();
    for (ProjectFolder project : placement.insideOut()) {
      for (PlacedRun known : project.runs) {
        PlacedRun placed =
            extraction
                .buildGraph()
                .map(graph -> withNeighbours(project, known, graph))
                .orElse(known);
        boolean tookUnnamed =
            placed.features().size() > placed.run().features().files().size()
                || (extraction.buildGraph().isEmpty() && extraction.picksFeatures(placed.run()));
        boolean anyIsUnnamed = !project.unnamedFeatures.isEmpty();
        List<Gap> gaps =
            extraction.unknownLaunchers().stream()
                .filter(launcher -> placement.projectOf(launcher.folder()).equals(project))
                .flatMap(launcher -> missing.launcher(launcher, placed, anyIsUnnamed).stream())
                .toList();
        scopes.add(
            placed,
            tookUnnamed && !choice.ofFeatures() ? List.of(UNNAMED_FEATURES) : List.of(),
            gaps);
        taken.addAll(placed.features());
      }
    }
    return taken;
  }

  /**
   * Places what is left over, apart from the features that are taken.
   *
   * @return the features that now have a scope
   */
  Set<String> planTheRest(Set<String> taken, GlueNearness nearness) {
    var guessed = new GuessedScopes(choice, extraction, placement, missing, pairing, scopes);
    guessed.add(taken, nearness);
    new IdleGlue(choice, extraction, placement, missing, guessed, scopes, remarks).add();
    return scopes.features();
  }

  /** The scopes, given the features that have one in any language. */
  List<Scope> scopes(Set<String> placed) {
    if (!placed.isEmpty() && !choice.ofDefinitions() && !choice.ofFeatures()) {
      placement.stepless.stream()
          .filter(each -> each.features().stream().noneMatch(placed::contains))
          .map(PlacedRun::run)
          .forEach(run -> scopes.addWithoutFeatures(run, MissingFiles.noSteps(run)));
    }
    return scopes.scopes(
        feature ->
            placement.unknownRunsOf(feature).stream()
                // A script whose own files hold no steps only serves others, which add their tags.
                .filter(each -> !each.stepsAreStated() || !placement.isStepless(each))
                .map(each -> each.run().filter())
                .toList());
  }

  private boolean fitsOwnFeatures(SuiteRun run) {
    String folder =
        extraction.buildGraph().isPresent() ? "" : placement.projectOf(run.folder()).path;
    return fitsOwnFeatures.computeIfAbsent(run, _ -> pairing.fitsFeaturesIn(folder, run));
  }

  /** Scenarios that a run leaves out may have been written for glue that it does not load. */
  private PlacedRun withNeighbours(ProjectFolder project, PlacedRun placed, BuildGraph graph) {
    SuiteRun run = placed.run();
    List<SuiteRun> neighbours = graph.neighboursOf(run);
    if (neighbours.isEmpty()) {
      return placed;
    }
    boolean mayLoadMore = !missing.steps(run, run.commonSteps()).isEmpty();
    var own = new ArrayList<String>();
    for (String feature : placed.features().stream().filter(choice::hasFeature).toList()) {
      if (pairing.leavesOut(run, feature)) {
        placement.loosen(project, placed, feature);
        continue;
      }
      own.add(feature);
      Predicate<List<String>> inDoubt = tags -> mayLoadMore || !run.filter().selects(feature, tags);
      for (Pair helper : pairing.helpers(run, neighbours, feature, inDoubt)) {
        PlacedRun helping = PlacedRun.of(helper.run().withFilter(run.filter()), List.of(feature));
        scopes.add(helping, List.of(GuessedScopes.UNNAMED_STEPS), helper.gaps());
      }
    }
    return PlacedRun.of(run, own);
  }
}
