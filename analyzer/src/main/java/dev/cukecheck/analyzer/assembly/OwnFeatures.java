package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.frontend.GlueLoader;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.IntStream;

/** Tells whether a project's own features are those that a computed path stands for. */
final class OwnFeatures {
  private static final int SAMPLE = 64;

  private OwnFeatures() {}

  /** Whether those in a folder seem to use at least half of the definitions, by an even sample. */
  static boolean fit(
      Workspace workspace, String folder, String language, GlueLoader.Loaded loaded) {
    var steps = new LinkedHashSet<String>();
    for (String feature : workspace.featureCandidates()) {
      if (RootPaths.isWithin(feature, folder)) {
        try {
          FeatureReader.read(workspace, feature, language).steps().stream()
              .map(FeatureStep::text)
              .forEach(steps::add);
        } catch (CannotCheckException _) {
          // The suite reports the file when it reads its features.
        }
      }
    }
    List<StepDefinition> own =
        loaded.glue().definitions().stream()
            .filter(definition -> !definition.fromLibrary() && !definition.isPublished())
            .toList();
    int size = Math.min(SAMPLE, own.size());
    long used =
        IntStream.range(0, size)
            .mapToObj(
                i -> own.get(i * own.size() / size).pattern().outline(loaded.runner().syntax()))
            .filter(outline -> steps.stream().anyMatch(outline::couldBe))
            .count();
    return !steps.isEmpty() && 2 * used >= size;
  }
}
