package dev.cukecheck.analyzer.frontend.js.scope;

import dev.cukecheck.analyzer.frontend.js.runner.Run;
import dev.cukecheck.analyzer.frontend.js.runner.Selection;
import dev.cukecheck.analyzer.frontend.js.runner.Selection.Certainty;
import dev.cukecheck.analyzer.frontend.js.scope.Project.PlannedRun;
import dev.cukecheck.analyzer.frontend.js.source.Sources;
import dev.cukecheck.analyzer.source.RootPaths;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Decides which runs of a project are known well enough to make scopes. Of any other, only the
 * features and the language are kept, and its step files are guessed.
 */
record RunPlacement(Loader loader, Sources sources, boolean definitionsAreChosen) {

  void place(Project project, List<Run> runs) {
    boolean anyHasFeatures = runs.stream().anyMatch(run -> !run.features().files().isEmpty());
    List<PlannedRun> all =
        runs.stream()
            .map(run -> new PlannedRun(run, features(project, run, anyHasFeatures)))
            .toList();
    all.forEach(planned -> planned.features().forEach(project.unnamedFeatures::remove));
    all.stream().filter(planned -> isKnown(planned, Certainty.STATED)).forEach(project.runs::add);
    // A bare run would load together what the project's profiles keep apart.
    if (project.runs.isEmpty()) {
      List<PlannedRun> bare =
          all.stream().filter(planned -> isKnown(planned, Certainty.ASSUMED)).toList();
      if (!definitionsAreChosen || loadAllChosenSteps(bare, project)) {
        project.runs.addAll(bare);
      }
    }
    for (PlannedRun planned : all) {
      if (!project.runs.contains(planned)) {
        planned.features().forEach(path -> project.looseFeatures.putIfAbsent(path, planned.run()));
        selections(planned).stream()
            .filter(steps -> steps.certainty() == Certainty.DYNAMIC)
            .forEach(steps -> project.unloadedFiles.addAll(steps.files()));
      }
    }
    if (all.stream().noneMatch(RunPlacement::isDynamic)) {
      project.runs.forEach(planned -> planned.features().forEach(project.looseFeatures::remove));
    }
  }

  /** The user's choice of files says more than a default does. */
  private boolean loadAllChosenSteps(List<PlannedRun> runs, Project project) {
    Set<String> loaded =
        loader.filesLoadedBy(runs.stream().flatMap(planned -> files(planned).stream()).toList());
    return sources.selected().stream()
        .filter(file -> RootPaths.isWithin(file, project.folder) && sources.supplies(file))
        .allMatch(loaded::contains);
  }

  static List<String> files(PlannedRun planned) {
    return selections(planned).stream()
        .flatMap(steps -> steps.files().stream())
        .distinct()
        .toList();
  }

  /** A run that names no features that exist is given them on a command line. */
  private static List<String> features(Project project, Run run, boolean anyHasFeatures) {
    Selection named = run.features();
    boolean open =
        switch (named.certainty()) {
          case STATED -> !anyHasFeatures;
          case ASSUMED ->
              named.files().isEmpty()
                  && (!anyHasFeatures || run.steps().apply("").certainty() == Certainty.STATED);
          case DYNAMIC -> true;
        };
    return open
        ? Stream.concat(named.files().stream(), project.unnamedFeatures.stream()).toList()
        : named.files();
  }

  private boolean isKnown(PlannedRun planned, Certainty certainty) {
    Set<Selection> selections = selections(planned);
    if (selections.stream().anyMatch(steps -> steps.certainty() != certainty)) {
      return false;
    }
    List<String> files = files(planned);
    if (planned.features().isEmpty()) {
      return !planned.run().features().gaps().isEmpty() && sources.leadToSteps(files);
    }
    if (definitionsAreChosen && !sources.leadToSteps(selected(files))) {
      return sources.leadToSteps(selected(new ArrayList<>(loader.filesLoadedBy(files))));
    }
    return selections.stream().anyMatch(steps -> !steps.gaps().isEmpty())
        || sources.leadToSteps(files);
  }

  private List<String> selected(List<String> files) {
    return files.stream().filter(sources::isSelected).toList();
  }

  private static boolean isDynamic(PlannedRun planned) {
    return selections(planned).stream().anyMatch(steps -> steps.certainty() == Certainty.DYNAMIC);
  }

  private static Set<Selection> selections(PlannedRun planned) {
    return RunScopes.groups(planned.run(), planned.features()).keySet();
  }
}
