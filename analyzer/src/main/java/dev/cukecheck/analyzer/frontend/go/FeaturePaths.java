package dev.cukecheck.analyzer.frontend.go;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the features of a launch, whose module lies in a folder. */
record FeaturePaths(Workspace workspace, Launch launch, String module) {

  FileSelection select() {
    var parts = new ArrayList<FileSelection>();
    launch.paths().stream().flatMap(Optional::stream).forEach(path -> parts.add(at(path)));
    launch.defaultPath().ifPresent(path -> parts.add(at(path).asDefault()));
    Set<String> known = Set.copyOf(FileSelection.concat(parts).files());
    // A computed path adds nothing where the others name all that there is.
    if (launch.paths().contains(Optional.<String>empty())
        && (known.isEmpty()
            || !workspace.featureCandidates().stream()
                .filter(path -> RootPaths.isWithin(path, module))
                .allMatch(known::contains))) {
      parts.add(missing(Missing.computed(launch.origin(), "a path in its options is computed")));
    }
    if (launch.hasInlineFeatures()) {
      parts.add(
          missing(
              Missing.outOfReach(
                  launch.origin(),
                  "`FeatureContents` gives them as text",
                  "Put the features in files, and name them in `Paths`.")));
    }
    return FileSelection.concat(parts);
  }

  private static FileSelection missing(Missing place) {
    return FileSelection.stated(List.of(), List.of(place));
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
