package dev.cukecheck.analyzer.frontend.js.scope;

import dev.cukecheck.analyzer.frontend.js.runner.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** A folder that runs Cucumber by itself, with what the planner has placed in it so far. */
final class Project {
  final String folder;

  /** The runs whose step files are known. */
  final List<PlannedRun> runs = new ArrayList<>();

  /** Features that are run, with step files that are not known; each with its run. */
  final Map<String, Run> looseFeatures = new TreeMap<>();

  /** Features that no configuration names. */
  final Set<String> unnamedFeatures = new TreeSet<>();

  /** Files that may register steps, and that none of the known runs loads. */
  final Set<String> unloadedFiles = new TreeSet<>();

  /** A run, with the features that it was given. */
  record PlannedRun(Run run, List<String> features) {}

  Project(String folder) {
    this.folder = folder;
  }

  boolean hasFeatures() {
    return !looseFeatures.isEmpty() || !unnamedFeatures.isEmpty();
  }

  /** Whether it has both halves of a suite. */
  boolean isWhole() {
    return !runs.isEmpty() || (!unloadedFiles.isEmpty() && hasFeatures());
  }

  String describe() {
    return folder.isEmpty() ? "the root" : folder;
  }
}
