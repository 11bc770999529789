package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.GlueLoader;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.SharedList;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files that {@code definitions} and {@code features} select; without them, any that runs. */
final class UserChoice {
  private final @Nullable Set<String> sources;
  private final @Nullable Set<String> features;
  private final Map<StepDefinition, Gap> leftOut = new HashMap<>();
  private final Map<SharedList.Part<String>, List<String>> unchosen = new HashMap<>();
  private final Set<String> foreign;
  private final boolean hasTags;

  /** The choice, less the features of runners that are not read. */
  UserChoice(Workspace workspace, Settings settings, Set<String> foreign) {
    this.foreign = foreign;
    hasTags = settings.tags().isPresent();
    sources =
        settings.definitions().isEmpty() ? null : Set.copyOf(workspace.definitionCandidates());
    features = settings.features().isEmpty() ? null : Set.copyOf(workspace.featureCandidates());
  }

  boolean ofDefinitions() {
    return sources != null;
  }

  boolean ofFeatures() {
    return features != null;
  }

  boolean ofScenarios() {
    return hasTags || ofFeatures();
  }

  List<String> sourcesAmong(Collection<String> files) {
    return files.stream().filter(this::hasSource).toList();
  }

  private boolean hasSource(String path) {
    return sources == null || sources.contains(path);
  }

  boolean isForeign(String feature) {
    return foreign.contains(feature);
  }

  boolean hasFeature(String path) {
    return features == null || features.contains(path);
  }

  /**
   * The glue of some files, less the definitions of those that are neither selected nor imported by
   * one that is. The runner loads them all the same, so each is a gap, and their types, hooks and
   * calls still count.
   */
  GlueLoader.Loaded narrow(GlueLoader.Loaded whole, List<String> files, Extraction extraction) {
    var others = new ArrayList<String>();
    SharedList.byPart(
            files, unchosen, part -> part.stream().filter(file -> !hasSource(file)).toList())
        .forEach(others::addAll);
    if (others.isEmpty()) {
      return whole;
    }
    Glue glue = whole.glue();
    var dropped = new HashSet<>(extraction.withImports(others));
    dropped.removeAll(extraction.withImports(sourcesAmong(files)));
    dropped.removeIf(this::hasSource);
    var definitions = new ArrayList<StepDefinition>();
    var gaps = new ArrayList<>(glue.gaps());
    gaps.removeIf(gap -> dropped.contains(gap.span().path()) && gap.hidesDefinitionsOf() == null);
    for (StepDefinition definition : glue.definitions()) {
      if (dropped.contains(definition.span().path())) {
        gaps.add(leftOut.computeIfAbsent(definition, _ -> gap(definition, whole.runner())));
      } else {
        definitions.add(definition);
      }
    }
    var calls = new ArrayList<>(glue.nestedSteps());
    calls.replaceAll(
        step ->
            dropped.contains(step.span().path())
                ? new NestedStep.Possible(step.span(), step.text())
                : step);
    var kept =
        new Glue(
            definitions,
            glue.parameterTypes(),
            glue.hooks(),
            calls,
            glue.boundFeatures(),
            glue.subclasses(),
            gaps);
    return new GlueLoader.Loaded(whole.runner(), kept);
  }

  private static Gap gap(StepDefinition definition, Runner runner) {
    return Gap.of(
            Gap.Kind.EXCLUDED_FILE,
            definition.span(),
            "the runner loads this definition, but `definitions` leaves its file out",
            "Add the file to `definitions`.")
        .hidingDefinitionsOf(definition.pattern().outline(runner.syntax()));
  }
}
