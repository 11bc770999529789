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
    if (choice.ofFeatures() || !extraction.definesSteps(choice.sourcesAmong(files))) {
      return;
    }
    boolean isStale =
        files.stream()
            .anyMatch(
                file -> scopes.isLoadedForAFeature(file) && extraction.definesSteps(List.of(file)));
    boolean isLibrary =
        scopes.load(run).glue().definitions().stream().anyMatch(StepDefinition::isPublished);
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
      scopes.addWithoutFeatures(run.withFeatures(FileSelection.NONE), MissingFiles.noFeatures(run));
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
      extraction.guessRuns("", idle).forEach(guessed::addAlone);
      return;
    }
    List<ParameterType> types = scopes.parameterTypes();
    var leftOut = new ArrayList<String>();
    for (ProjectFolder project : placement.insideOut()) {
      List<String> files =
          project.unloadedFiles.stream().filter(file -> !scopes.isLoaded(file)).toList();
      if (project.runs.isEmpty() && (project.isWhole() || scopes.isEmpty())) {
        guessed.guessRuns(project.path, files).forEach(guessed::addAlone);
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
          "no runner's configuration loads %s, such as %s; they were left out, and --definitions can select them"
              .formatted(Words.count(leftOut.size(), "step file"), leftOut.getFirst()));
    }
  }

  /** A file that nothing loads stands alone. It borrows the types around it, and calls no step. */
  private void addIdle(SuiteRun run, String file, List<ParameterType> around) {
    GlueLoader.Loaded loaded = scopes.load(run);
    Glue own = loaded.glue();
    var types = new ArrayList<>(around);
    own.parameterTypes().forEach(type -> types.removeIf(other -> other.name().equals(type.name())));
    types.addAll(own.parameterTypes());
    var glue =
        new Glue(
            own.definitions(),
            types,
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
