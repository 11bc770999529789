package dev.cukecheck.analyzer.frontend.js.scope;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.resolve.DataFiles;
import dev.cukecheck.analyzer.frontend.js.runner.Run;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The root, each folder with a runner's configuration, and each package that has a runner. */
final class Projects {
  private final Map<String, Project> byFolder = new TreeMap<>(Comparator.reverseOrder());

  Projects(Workspace workspace, DataFiles data, List<Run> runs) {
    byFolder.put("", new Project(""));
    runs.forEach(run -> byFolder.computeIfAbsent(run.folder(), Project::new));
    workspace.files().stream()
        .filter(file -> file.endsWith("/package.json") && !RootPaths.isInstalled(file))
        .map(RootPaths::parent)
        .filter(folder -> hasRunner(data, folder))
        .forEach(folder -> byFolder.computeIfAbsent(folder, Project::new));
  }

  /** Every project comes before those around it. */
  Collection<Project> insideOut() {
    return byFolder.values();
  }

  /** The innermost project that holds a file or folder. */
  Project around(String path) {
    return RootPaths.upFrom(path).stream()
        .map(byFolder::get)
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow();
  }

  /**
   * Makes each package of steps alone, or of features alone, part of the project around it.
   *
   * @param shareRootSteps whether steps that end up in a root without features go to every project
   *     whose steps are guessed
   */
  void foldPartialOnes(boolean shareRootSteps) {
    for (Project project : List.copyOf(insideOut())) {
      if (!project.folder.isEmpty() && !project.isWhole()) {
        byFolder.remove(project.folder);
        Project outer = around(project.folder);
        outer.unloadedFiles.addAll(project.unloadedFiles);
        outer.unnamedFeatures.addAll(project.unnamedFeatures);
        if (outer.runs.isEmpty()) {
          outer.looseFeatures.putAll(project.looseFeatures);
        }
      }
    }
    Project root = around("");
    List<Project> guessed =
        insideOut().stream().filter(each -> each.runs.isEmpty() && each.isWhole()).toList();
    if (shareRootSteps && !root.isWhole() && !guessed.isEmpty()) {
      guessed.forEach(project -> project.unloadedFiles.addAll(root.unloadedFiles));
      root.unloadedFiles.clear();
    }
  }

  private static boolean hasRunner(DataFiles data, String folder) {
    return Arrays.stream(Framework.values())
        .flatMap(framework -> framework.modules().stream())
        .anyMatch(module -> data.dependency(folder, module).isPresent());
  }
}
