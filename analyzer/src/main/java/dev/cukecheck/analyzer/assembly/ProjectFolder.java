package dev.cukecheck.analyzer.assembly;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A folder that runs Cucumber by itself, with what the planner has placed in it so far. */
final class ProjectFolder {
  final String path;

  /** The runs whose step files are known. */
  final List<PlacedRun> runs = new ArrayList<>();

  /** Features that are run, with step files that are not known. */
  final Set<String> looseFeatures = new TreeSet<>();

  /** Features that no run names. */
  final Set<String> unnamedFeatures = new TreeSet<>();

  /** Files that may register steps, and that none of the known runs loads. */
  final Set<String> unloadedFiles = new TreeSet<>();

  ProjectFolder(String path) {
    this.path = path;
  }

  /** Takes over what an inner folder holds. */
  void absorb(ProjectFolder inner) {
    unloadedFiles.addAll(inner.unloadedFiles);
    unnamedFeatures.addAll(inner.unnamedFeatures);
    if (runs.isEmpty()) {
      looseFeatures.addAll(inner.looseFeatures);
    }
  }

  /** Whether it has both halves of a suite. */
  boolean isWhole() {
    return !runs.isEmpty()
        || (!unloadedFiles.isEmpty() && !(looseFeatures.isEmpty() && unnamedFeatures.isEmpty()));
  }
}
