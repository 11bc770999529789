package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.source.RootPaths;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The root, the folder of each run, and each other folder that may hold a suite of its own. */
final class ProjectFolders {
  private final Map<String, ProjectFolder> byPath = new TreeMap<>(Comparator.reverseOrder());

  ProjectFolders(Extraction extraction) {
    Stream.of(
            Stream.of(""),
            extraction.runs().stream().map(SuiteRun::folder),
            extraction.projectFolders().stream())
        .flatMap(paths -> paths)
        .forEach(path -> byPath.computeIfAbsent(path, ProjectFolder::new));
  }

  /** Every project comes before those around it. */
  Collection<ProjectFolder> insideOut() {
    return byPath.values();
  }

  /** The innermost project that holds a file or folder. */
  ProjectFolder around(String path) {
    return RootPaths.upFrom(path).stream()
        .map(byPath::get)
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow();
  }

  /** Makes each folder of steps alone, or of features alone, part of the project around it. */
  void foldPartialOnes() {
    for (ProjectFolder project : List.copyOf(insideOut())) {
      if (!project.path.isEmpty() && !project.isWhole()) {
        byPath.remove(project.path);
        ProjectFolder outer = around(project.path);
        outer.unloadedFiles.addAll(project.unloadedFiles);
        outer.unnamedFeatures.addAll(project.unnamedFeatures);
        if (outer.runs.isEmpty()) {
          outer.looseFeatures.addAll(project.looseFeatures);
        }
      }
    }
  }
}
