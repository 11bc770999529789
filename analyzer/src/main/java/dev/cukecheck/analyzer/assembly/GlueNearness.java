package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.frontend.Extraction;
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
  private final Map<Extraction, Set<String>> foldersWithGlue = new HashMap<>();

  GlueNearness(List<Extraction> languages, List<String> features) {
    this.features = features;
    if (languages.size() > 1 && !features.isEmpty()) {
      for (Extraction language : languages) {
        var folders = new HashSet<String>();
        language.stepFiles().map(RootPaths::upFrom).forEach(folders::addAll);
        foldersWithGlue.put(language, folders);
      }
    }
  }

  /**
   * Those to which no other language's steps lie nearer. A language that has none shares them all.
   */
  Set<String> featuresFor(Extraction language) {
    Set<String> nearest =
        features.stream()
            .filter(feature -> !isNearerToAnother(feature, language))
            .collect(Collectors.toSet());
    return nearest.isEmpty() ? Set.copyOf(features) : nearest;
  }

  boolean isNearerToAnother(String feature, Extraction language) {
    Set<String> own = foldersWithGlue.getOrDefault(language, Set.of());
    return RootPaths.upFrom(feature).stream()
        .takeWhile(folder -> !own.contains(folder))
        .anyMatch(
            folder -> foldersWithGlue.values().stream().anyMatch(all -> all.contains(folder)));
  }
}
