package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.FileSelection.Cause;
import dev.cukecheck.analyzer.frontend.GlueLoader;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Decides what becomes of the runs and step files that were given no feature. */
record IdleGlue(
    UserChoice choice,
    Extraction extraction,
    RunPlacement placement,
    MissingFiles missing,
    GuessedScopes guessed,
    ScopeCollector scopes,
    Remarks remarks) {
  void add() {
    placement.featureless.forEach(this::addFeatureless);
    addUnloadedFiles();
  }

  /** A configured suite without features is a gap, unless it is a stale way to run another. */
  private void addFeatureless(PlacedRun placed) {
    SuiteRun run = placed.run();
    List<String> files = placed.stepFiles();
    if (choice.ofFeatures()
        || !extraction.definesSteps(files.stream().filter(choice::hasSource).toList())) {
      return;
    }
    boolean isStale =
        files.stream()
            .anyMatch(
                file -> scopes.isLoadedForAFeature(file) && extraction.definesSteps(List.of(file)));
    boolean isLibrary =
        scopes.commonGlue(run).definitions().stream().anyMatch(StepDefinition::isPublished);
    boolean mayComeLater = missing.features(run).stream().anyMatch(gap -> gap.hidesUses() != null);
    // What is fetched or generated is ignored by Git, unless a build has its own place for it.
    boolean areGone =
        extraction.buildGraph().isEmpty()
            && run.features().missing().stream().allMatch(place -> place.cause() == Cause.ABSENT);
    // A folder that is merely named "features" may hold steps for the features of a package.
    boolean isSuite =
        run.features().stated()
            || placed.stepsAreStated()
            || !files.contains(run.origin().path())
            || files.stream().anyMatch(file -> file.contains("step_definitions/"));
    if (isSuite && !isStale && !isLibrary && (areGone || !mayComeLater)) {
      scopes.add(
          PlacedRun.of(run.withFeatures(FileSelection.NONE), List.of()),
          List.of(),
          List.of(MissingFiles.noFeatures(run)));
    } else if (mayComeLater) {
      scopes.add(placed, List.of(), List.of());
    }
  }

  /**
   * Step files that no scope has are dead if nothing else could load them, or the user chose them.
   */
  private void addUnloadedFiles() {
    if (extraction.buildGraph().isPresent()) {
      List<String> idle =
          extraction.possibleGlue(extraction.sources()).stream()
              .filter(file -> !scopes.isLoaded(file))
              .toList();
      extraction.guessRuns("", idle).forEach(run -> guessed.addGuessed(run, List.of(), List.of()));
      return;
    }
    List<ParameterType> types = scopes.parameterTypes();
    var leftOut = new ArrayList<String>();
    for (ProjectFolder project : placement.projects.insideOut()) {
      List<String> files =
          project.unloadedFiles.stream().filter(file -> !scopes.isLoaded(file)).toList();
      if (project.runs.isEmpty() && (project.isWhole() || scopes.isEmpty())) {
        guessed
            .guessRuns(project.path, files)
            .forEach(run -> guessed.addGuessed(run, List.of(), List.of()));
        continue;
      }
      for (String file : files) {
        if (choice.ofDefinitions() || extraction.needsARun(project.path, file)) {
          guessed.guessRuns(project.path, List.of(file)).forEach(run -> addIdle(run, file, types));
        } else if (extraction.showsGlue(file) && extraction.definesSteps(List.of(file))) {
          leftOut.add(file);
        }
      }
    }
    if (!leftOut.isEmpty()) {
      leftOut.removeAll(scopes.loadedWithImports());
    }
    if (!leftOut.isEmpty()) {
      remarks.warn(
          "no runner's configuration loads "
              + Words.count(leftOut.size(), "step file")
              + ", such as "
              + leftOut.getFirst()
              + "; they were left out, and --definitions can select them");
    }
  }

  /** A file that nothing loads stands alone. It borrows the types around it, and calls no step. */
  private void addIdle(SuiteRun run, String file, List<ParameterType> around) {
    GlueLoader.Loaded loaded = scopes.load(run, run.commonSteps());
    Glue own = loaded.glue();
    Stream<ParameterType> borrowed =
        around.stream()
            .filter(
                type ->
                    own.parameterTypes().stream()
                        .noneMatch(other -> other.name().equals(type.name())));
    var glue =
        new Glue(
            own.definitions(),
            Stream.concat(borrowed, own.parameterTypes().stream()).toList(),
            own.hooks(),
            List.of(),
            own.boundFeatures(),
            own.subclasses(),
            own.gaps());
    if (!own.definitions().isEmpty()
        || own.gaps().stream().anyMatch(gap -> gap.kind() == Gap.Kind.SYNTAX_ERROR)) {
      scopes.add(
          new Scope(
              file + ", which no feature loads", loaded.runner(), glue, List.of(), run.language()));
    }
  }
}
