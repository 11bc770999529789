package dev.cukecheck.analyzer.frontend.go;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.FileSelection.Cause;
import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the features of a launch. */
final class FeaturePaths {
  final Launch launch;
  final FileSelection selection;

  /** Its own folder, or where its paths are computed, the nearest around it that has features. */
  final String project;

  private final Workspace workspace;

  FeaturePaths(Workspace workspace, Launch launch, String module) {
    this.workspace = workspace;
    this.launch = launch;
    selection = select(module);
    project =
        selection.has(Cause.COMPUTED)
            ? RootPaths.nearest(launch.folder(), folder -> featuresIn(folder).findAny().isPresent())
                .orElse(launch.folder())
            : launch.folder();
  }

  /** Whether it may be taken to run scenarios that are written for another launch's steps. */
  boolean mayTakeThoseOf(FeaturePaths other) {
    boolean overlap =
        selection.has(Cause.COMPUTED)
            ? other.selection.has(Cause.COMPUTED) && other.project.equals(project)
            : !launch.knowsItsTags()
                && !Collections.disjoint(Set.copyOf(selection.files()), other.selection.files());
    Set<StepDefinition> own = launch.registry().handlers.keySet();
    return overlap && !own.containsAll(other.launch.registry().handlers.keySet());
  }

  private Stream<String> featuresIn(String folder) {
    return workspace.featureCandidates().stream().filter(path -> RootPaths.isWithin(path, folder));
  }

  private FileSelection select(String module) {
    var parts = new ArrayList<FileSelection>();
    launch.paths().stream().flatMap(Optional::stream).forEach(path -> parts.add(at(path)));
    launch.defaultPath().ifPresent(path -> parts.add(at(path).asDefault()));
    Set<String> known = Set.copyOf(FileSelection.concat(parts).files());
    // A computed path adds nothing where the others name all that there is.
    if (launch.paths().contains(Optional.<String>empty())
        && (known.isEmpty() || !featuresIn(module).allMatch(known::contains))) {
      parts.add(
          FileSelection.lacking(
              Missing.computed(launch.origin(), "a path in its options is computed")));
    } else if (launch.takesPaths()
        && launch.paths().isEmpty()
        && featuresIn(launch.folder()).findAny().isEmpty()
        && known.isEmpty()
        && featuresIn("").findAny().isPresent()) {
      parts.add(
          FileSelection.lacking(
              Missing.computed(launch.origin(), "its paths come from the command line")));
    }
    if (launch.hasInlineFeatures()) {
      parts.add(
          FileSelection.unreached(
              launch.origin(),
              "`FeatureContents` gives them as text",
              "Put the features in files, and name them in `Paths`."));
    }
    return FileSelection.concat(parts);
  }

  private FileSelection at(String path) {
    String found = exists(path) ? path : elsewhere(path);
    String glob =
        found.endsWith(".feature") && !workspace.isDirectory(found)
            ? Glob.escape(found)
            : RootPaths.join(Glob.escape(found), "**/*.feature");
    return FileSelection.matching(workspace, glob, launch::origin);
  }

  /** A test runs in its own folder, but a command is often started from one around it. */
  private String elsewhere(String path) {
    if (launch.origin().path().endsWith("_test.go") || !RootPaths.isWithin(path, launch.folder())) {
      return path;
    }
    return RootPaths.upFrom(launch.folder()).stream()
        .map(folder -> RootPaths.join(folder, RootPaths.relative(path, launch.folder())))
        .filter(this::exists)
        .findFirst()
        .orElse(path);
  }

  private boolean exists(String path) {
    return !RootPaths.leavesRoot(path) && workspace.realPath(path).isPresent();
  }
}
