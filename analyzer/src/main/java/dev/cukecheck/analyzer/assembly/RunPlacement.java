package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.FileSelection.Cause;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Sorts one language's runs, features and step files into projects. A run is known if its step
 * files are. Of any other run, the features are kept, and the step files are guessed later.
 */
final class RunPlacement {
  /** The root, the folder of each run, and each other folder that may hold a suite of its own. */
  private final Map<String, ProjectFolder> projects = new TreeMap<>(Comparator.reverseOrder());

  /** The runs that were given no feature. */
  final List<PlacedRun> featureless = new ArrayList<>();

  /** The runs that name features, and whose paths lead to no steps. */
  final List<PlacedRun> stepless = new ArrayList<>();

  private final Map<String, List<PlacedRun>> unknownRuns = new HashMap<>();
  private final Extraction extraction;
  private final UserChoice choice;

  RunPlacement(Workspace workspace, UserChoice choice, Extraction extraction) {
    this.extraction = extraction;
    this.choice = choice;
    projects.put("", new ProjectFolder(""));
    extraction.projectFolders().forEach(path -> projects.computeIfAbsent(path, ProjectFolder::new));
    var named = new HashSet<String>();
    for (SuiteRun run : extraction.runs()) {
      projects.computeIfAbsent(run.folder(), ProjectFolder::new);
      named.addAll(run.features().files());
    }
    workspace.featureCandidates().stream()
        .filter(feature -> !named.contains(feature) && !choice.isForeign(feature))
        .forEach(feature -> projectOf(feature).unnamedFeatures.add(feature));
    extraction.runs().stream()
        .collect(Collectors.groupingBy(SuiteRun::folder, LinkedHashMap::new, Collectors.toList()))
        .forEach((folder, runs) -> place(projectOf(folder), runs));
    if (extraction.buildGraph().isEmpty()) {
      placeUnloadedFiles();
    }
  }

  /** Every project comes before those around it. */
  Collection<ProjectFolder> insideOut() {
    return projects.values();
  }

  /** The innermost project that holds a file or folder. */
  ProjectFolder projectOf(String path) {
    ProjectFolder project = projects.get(path);
    return project == null ? projectOf(RootPaths.parent(path)) : project;
  }

  /** The runs that run a feature with step files that are not known. */
  List<PlacedRun> unknownRunsOf(String feature) {
    return unknownRuns.getOrDefault(feature, List.of());
  }

  boolean isStepless(PlacedRun placed) {
    return !placed.stepsHave(Cause.COMPUTED) && !extraction.definesSteps(placed.stepFiles());
  }

  /** Notes that a run names a feature, and that other glue may be meant for it. */
  void loosen(ProjectFolder project, PlacedRun placed, String feature) {
    unknownRuns.computeIfAbsent(feature, _ -> new ArrayList<>()).add(placed);
    project.looseFeatures.add(feature);
  }

  private void place(ProjectFolder project, List<SuiteRun> runs) {
    boolean anyHasFeatures = runs.stream().anyMatch(run -> !run.features().files().isEmpty());
    List<String> unnamed = List.copyOf(project.unnamedFeatures);
    var all = new ArrayList<PlacedRun>();
    for (SuiteRun run : runs) {
      List<String> features = new ArrayList<>(run.features().files());
      features.removeIf(choice::isForeign);
      if (extraction.buildGraph().isEmpty() && takesAnyFeature(run, anyHasFeatures)) {
        features.addAll(unnamed);
        project.unnamedFeatures.clear();
      }
      all.add(PlacedRun.of(run, features));
    }
    Set<String> statedFiles =
        all.stream()
            .filter(placed -> placed.stepsAreStated() && isKnown(placed))
            .flatMap(placed -> placed.stepFiles().stream())
            .collect(Collectors.toSet());
    for (PlacedRun placed : all) {
      // A bare run would load together what the project's profiles keep apart.
      if (isKnown(placed)
          && (placed.stepsAreStated() || Collections.disjoint(statedFiles, placed.stepFiles()))) {
        project.runs.add(placed);
      } else if (placed.features().isEmpty()) {
        featureless.add(placed);
      } else {
        placed.features().forEach(feature -> loosen(project, placed, feature));
        if (placed.stepsHave(Cause.COMPUTED)) {
          project.unloadedFiles.addAll(placed.stepFiles());
        } else if (isStepless(placed) && !placed.run().features().files().isEmpty()) {
          stepless.add(placed);
        }
      }
    }
  }

  /** A run that names no features that exist is given them on a command line. */
  private static boolean takesAnyFeature(SuiteRun run, boolean anyHasFeatures) {
    FileSelection named = run.features();
    return named.has(Cause.COMPUTED)
        || !anyHasFeatures
        || (!named.stated() && named.files().isEmpty() && run.commonSteps().stated());
  }

  private boolean isKnown(PlacedRun placed) {
    if (placed.features().isEmpty() || placed.stepsHave(Cause.COMPUTED)) {
      return false;
    }
    List<String> files = placed.stepFiles();
    if (choice.ofDefinitions() && !extraction.definesSteps(choice.sourcesAmong(files))) {
      return extraction.definesSteps(choice.sourcesAmong(extraction.withImports(files)));
    }
    // A build shows all that a run can load, so there glue without steps is a fact.
    return placed.stepsHave(Cause.OUT_OF_REACH)
        || extraction.definesSteps(files)
        || extraction.buildGraph().isPresent();
  }

  private void placeUnloadedFiles() {
    List<String> entries =
        insideOut().stream()
            .flatMap(project -> project.runs.stream())
            .flatMap(placed -> placed.stepFiles().stream())
            .distinct()
            .toList();
    Set<String> loaded = extraction.withImports(entries);
    List<String> unloaded =
        extraction.sources().stream().filter(file -> !loaded.contains(file)).toList();
    unloaded.stream()
        .filter(file -> entries.isEmpty() || !RootPaths.isInstalled(file))
        .collect(Collectors.groupingBy(this::projectOf))
        .forEach(
            (project, files) ->
                project.unloadedFiles.addAll(worthKeeping(project, files, entries.isEmpty())));
    foldPartialProjects();
    if (choice.ofDefinitions()) {
      boolean librariesAreNamed = loaded.stream().anyMatch(RootPaths::isInstalled);
      addChosenFiles(
          librariesAreNamed
              ? List.of()
              : unloaded.stream().filter(RootPaths::isInstalled).toList());
    }
  }

  /** Makes each folder of steps alone, or of features alone, part of the project around it. */
  private void foldPartialProjects() {
    for (ProjectFolder project : List.copyOf(insideOut())) {
      if (!project.path.isEmpty() && !project.isWhole()) {
        projects.remove(project.path);
        projectOf(project.path).absorb(project);
      }
    }
  }

  private List<String> worthKeeping(
      ProjectFolder project, List<String> files, boolean allAreGuessed) {
    if (choice.ofDefinitions()) {
      // With nothing else to go by, all that the user chose is parsed, so syntax errors show.
      return allAreGuessed ? files : extraction.possibleGlue(files);
    }
    // Following the imports of a whole application is not worth it for a warning.
    boolean mayBeGuessed =
        project.runs.isEmpty()
            || !project.looseFeatures.isEmpty()
            || (choice.ofFeatures() && !project.unnamedFeatures.isEmpty());
    return extraction.possibleGlue(
        mayBeGuessed ? files : files.stream().filter(extraction::showsGlue).toList());
  }

  /**
   * The user's choice of step files says more than a default does, so they join the runs around
   * them. Those that lie in no suite join all that they can, and installed ones join every run.
   */
  private void addChosenFiles(List<String> libraries) {
    ProjectFolder root = projectOf("");
    List<String> shared = root.isWhole() ? List.of() : List.copyOf(root.unloadedFiles);
    for (ProjectFolder project : insideOut()) {
      List<String> joining =
          Stream.concat(project.unloadedFiles.stream(), shared.stream()).toList();
      boolean isGuessed = project.runs.isEmpty() && project.isWhole();
      if (isGuessed || project.runs.stream().anyMatch(this::takesChosenFiles)) {
        project.unloadedFiles.clear();
        shared.forEach(root.unloadedFiles::remove);
      }
      if (isGuessed) {
        project.unloadedFiles.addAll(joining);
      }
      project.runs.replaceAll(
          placed ->
              placed.loading(libraries).loading(takesChosenFiles(placed) ? joining : List.of()));
    }
  }

  private boolean takesChosenFiles(PlacedRun placed) {
    return !placed.stepsAreStated() || extraction.commandLinesAddSteps();
  }
}
