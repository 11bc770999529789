package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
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
    List<String> features =
        workspace.featureCandidates().stream()
            .filter(path -> RootPaths.isWithin(path, folder))
            .toList();
    WorkerPool.map(features, feature -> stepsOf(workspace, feature, language))
        .forEach(ofOne -> ofOne.forEach(step -> steps.add(step.text())));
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

  private static List<FeatureStep> stepsOf(Workspace workspace, String feature, String language) {
    try {
      return FeatureReader.read(workspace, feature, language).steps();
    } catch (CannotCheckException _) {
      // The suite reports the file when it reads its features.
      return List.of();
    }
  }
}
