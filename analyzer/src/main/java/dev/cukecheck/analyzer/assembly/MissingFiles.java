package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.FileSelection.Cause;
import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.SharedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Decides which of the places that a run names, and that could not be read, are gaps.
 *
 * @param fitsOwnFeatures whether a run's steps look as if written for its project's features
 * @param generated the generated files that are missing beside those which many scopes share
 */
record MissingFiles(
    Workspace workspace,
    UserChoice choice,
    Predicate<SuiteRun> fitsOwnFeatures,
    Map<SharedList.Part<String>, List<Missing>> generated) {

  /** The gaps in the step files of a run. The user's own choice settles all that it can. */
  List<Gap> steps(SuiteRun run, FileSelection steps) {
    Stream<Missing> ungenerated =
        SharedList.byPart(steps.files(), generated, part -> GeneratedSteps.beside(workspace, part))
            .stream()
            .flatMap(List::stream);
    return Stream.concat(steps.missing().stream(), ungenerated.distinct())
        .filter(place -> place.cause() == Cause.OUT_OF_REACH || !choice.ofDefinitions())
        .filter(place -> !isStale(place, run, steps.files()))
        .map(place -> gap(place, "step files").hidingDefinitionsOf(PartialText.UNKNOWN))
        .toList();
  }

  /**
   * For a computed path a run is given all its project's features. Where its steps fit them, they
   * are the ones meant, and the gap hides no use.
   */
  List<Gap> features(SuiteRun run) {
    return run.features().missing().stream()
        .filter(
            place -> !choice.ofFeatures() && !isStale(place, run, workspace.featureCandidates()))
        .map(
            place ->
                place.cause() == Cause.COMPUTED && fitsOwnFeatures.test(run)
                    ? Gap.unresolved(
                        place.span(),
                        "the runner is taken to run all its project's features, since "
                            + place.reason(),
                        place.remedy())
                    : gap(place, "features").hidingUses(PartialText.UNKNOWN))
        .toList();
  }

  /**
   * The gap that a launcher leaves in a run of its project. It may load other step files than a
   * default does, and run the features that no run names.
   */
  Optional<Gap> launcher(
      Extraction.Launcher launcher, PlacedRun placed, boolean anyFeatureIsUnnamed) {
    boolean hidesSteps = !placed.stepsAreStated() && !choice.ofDefinitions();
    boolean hidesUses = anyFeatureIsUnnamed && !choice.ofFeatures();
    return Optional.of(
            new Gap(
                Gap.Kind.UNRESOLVED,
                launcher.span(),
                "this starts the runner in a way that is not understood, so it may take other files",
                "Select the files with `definitions` and `features`.",
                hidesSteps ? PartialText.UNKNOWN : null,
                hidesUses ? PartialText.UNKNOWN : null))
        .filter(_ -> hidesSteps || hidesUses);
  }

  /** The gap for a suite that is configured, and has no feature at all. */
  static Gap noFeatures(SuiteRun run) {
    return Gap.of(
            Gap.Kind.NO_FEATURES,
            run.origin(),
            "this runner finds no features, so nothing was checked against its steps",
            "Restore or fetch the features, or correct their path. If it is meant to have none, set `requireFeatures` to false.")
        .hidingUses(PartialText.UNKNOWN);
  }

  /** The gap for a suite that is configured, and whose features fit no step file. */
  static Gap noSteps(SuiteRun run) {
    return Gap.of(
        Gap.Kind.NO_STEPS,
        run.origin(),
        "this runner finds no step definitions, so its features were not checked",
        "Restore the step files, correct their path, or leave the suite out with `exclude`.");
  }

  /**
   * A path that leads nowhere, in a folder that holds files of its kind, was merely left behind.
   */
  private boolean isStale(Missing place, SuiteRun run, List<String> ofItsKind) {
    String parent = RootPaths.parent(place.path());
    return place.cause() == Cause.ABSENT
        && RootPaths.nearest(place.path(), workspace::isDirectory)
            .filter(folder -> folder.equals(parent) || !RootPaths.isWithin(run.folder(), folder))
            .filter(folder -> ofItsKind.stream().anyMatch(file -> RootPaths.isWithin(file, folder)))
            .isPresent();
  }

  private static Gap gap(Missing place, String files) {
    return Gap.unresolved(
        place.span(),
        "the runner may take " + files + " that were not read: " + place.reason(),
        place.remedy());
  }
}
