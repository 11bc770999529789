package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.source.RootPaths;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Shares out the features that no known run takes, by whose step files lie nearest to each. */
final class GlueNearness {
  private final List<String> features;
  private final Map<LanguagePlanner, Set<String>> foldersWithGlue = new HashMap<>();

  GlueNearness(List<LanguagePlanner> planners, List<String> features) {
    this.features = features;
    if (planners.size() > 1 && !features.isEmpty()) {
      for (LanguagePlanner planner : planners) {
        var folders = new HashSet<String>();
        planner.stepFiles().map(RootPaths::upFrom).forEach(folders::addAll);
        foldersWithGlue.put(planner, folders);
      }
    }
  }

  /**
   * Those to which no other language's steps lie nearer. A language that has none shares them all.
   */
  Set<String> featuresFor(LanguagePlanner planner) {
    Set<String> nearest =
        features.stream()
            .filter(feature -> !isNearerToAnother(feature, planner))
            .collect(Collectors.toSet());
    return nearest.isEmpty() ? Set.copyOf(features) : nearest;
  }

  boolean isNearerToAnother(String feature, LanguagePlanner planner) {
    Set<String> own = foldersWithGlue.getOrDefault(planner, Set.of());
    return RootPaths.upFrom(feature).stream()
        .filter(this::hasGlue)
        .findFirst()
        .filter(folder -> !own.contains(folder))
        .isPresent();
  }

  private boolean hasGlue(String folder) {
    return foldersWithGlue.values().stream().anyMatch(folders -> folders.contains(folder));
  }
}
