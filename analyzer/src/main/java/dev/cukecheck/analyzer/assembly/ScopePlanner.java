package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.Frontend;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Scope;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Makes scopes of the runs that frontends find. It alone applies the user's globs, turns missing
 * files into gaps, and decides what becomes of the features and step files that no run names.
 */
public final class ScopePlanner {
  private ScopePlanner() {}

  public static PlannedScopes plan(
      Workspace workspace, Settings settings, List<Frontend> frontends) {
    var remarks = new Remarks();
    List<Extraction> extractions =
        frontends.stream()
            .flatMap(frontend -> frontend.extract(workspace, settings, remarks).stream())
            .toList();
    var foreign = new ForeignFeatures(workspace, settings, extractions);
    var choice = new UserChoice(workspace, settings, foreign.all());
    List<LanguagePlanner> planners =
        extractions.stream()
            .map(extraction -> new LanguagePlanner(workspace, choice, extraction, remarks))
            .toList();
    // No language may guess at a feature that another one's runner is known to run.
    Set<String> taken = new HashSet<>();
    planners.forEach(planner -> taken.addAll(planner.planKnownRuns()));
    var nearness =
        new GlueNearness(
            extractions,
            workspace.featureCandidates().stream()
                .filter(feature -> !taken.contains(feature) && !choice.isForeign(feature))
                .toList());
    Set<String> placed = new HashSet<>();
    planners.forEach(planner -> placed.addAll(planner.planTheRest(taken, nearness)));
    List<Scope> scopes =
        planners.stream()
            .flatMap(planner -> planner.scopes(placed).stream())
            .map(foreign::doubting)
            .toList();

    Set<String> named = new HashSet<>();
    extractions.forEach(each -> each.runs().forEach(run -> named.addAll(run.features().files())));
    var guessed = new HashSet<String>();
    scopes.forEach(scope -> guessed.addAll(scope.features()));
    guessed.removeAll(named);
    // Where nothing names any feature, or the user does, the guess is the suite.
    return new PlannedScopes(
        scopes,
        planners.stream().flatMap(planner -> planner.sourceFiles().stream()).toList(),
        named.isEmpty() || choice.ofFeatures() ? Set.of() : guessed,
        foreign.runnersOfTheRest(scopes),
        remarks);
  }
}
