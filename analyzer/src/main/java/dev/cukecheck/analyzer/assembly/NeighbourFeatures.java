package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Scope;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Features that no run names, and that lie among those of a scope. A configuration is often
 * narrowed for a while, so the definitions that these features need are not unused.
 */
final class NeighbourFeatures {
  private final Workspace workspace;
  private final List<String> unnamed;
  private final Map<Reading, Glue> uses = new HashMap<>();

  private record Reading(String feature, String language) {}

  NeighbourFeatures(Workspace workspace, List<String> unnamed) {
    this.workspace = workspace;
    this.unnamed = unnamed;
  }

  /** The scope, with the steps of its neighbours as possible uses. */
  Scope addTo(Scope scope) {
    if (unnamed.isEmpty()) {
      return scope;
    }
    Set<String> homes =
        scope.features().stream().map(NeighbourFeatures::homeOf).collect(Collectors.toSet());
    List<Glue> parts =
        unnamed.stream()
            .filter(feature -> homes.contains(homeOf(feature)))
            .map(feature -> new Reading(feature, scope.language()))
            .map(reading -> uses.computeIfAbsent(reading, this::usesIn))
            .toList();
    return parts.isEmpty()
        ? scope
        : scope.withGlue(Glue.concat(List.of(scope.glue(), Glue.concat(parts))));
  }

  /** The nearest folder named "features", or else the feature's own. */
  private static String homeOf(String feature) {
    return RootPaths.nearest(feature, folder -> RootPaths.name(folder).equalsIgnoreCase("features"))
        .orElse(RootPaths.parent(feature));
  }

  private Glue usesIn(Reading reading) {
    var glue = new GlueBuilder();
    for (FeatureStep step : FeatureReader.steps(workspace, reading.feature, reading.language)) {
      glue.add(new NestedStep.Possible(step.span(), PartialText.of(step.text())));
    }
    return glue.build();
  }
}
