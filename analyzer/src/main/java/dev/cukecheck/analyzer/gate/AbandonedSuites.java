package dev.cukecheck.analyzer.gate;

import static java.util.stream.Collectors.toSet;

import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.Suite;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Finds a suite among several that lost all its features or all its step files. What is left of it
 * belongs to no run, so no rule would miss the rest.
 */
final class AbandonedSuites {
  private AbandonedSuites() {}

  static List<String> find(Suite then, Scan today, Supplier<Map<String, String>> formerPaths) {
    Suite now = today.suite();
    Set<String> running =
        now.scopes().stream().flatMap(scope -> runningFiles(scope, now)).collect(toSet());
    var messages = new ArrayList<String>();
    for (Scope scope : then.scopes()) {
      List<String> files = runningFiles(scope, then).toList();
      if (files.stream().noneMatch(running::contains)
          && !isMadeForOneFeature(scope)
          && files.stream().noneMatch(formerPaths.get()::containsValue)) {
        files.stream()
            .filter(file -> today.text(file).isPresent())
            .findFirst()
            .ifPresent(file -> messages.add(message(file)));
      }
    }
    return messages.stream().distinct().toList();
  }

  /** The features with steps and the user's step files; none in a scope that runs no step. */
  private static Stream<String> runningFiles(Scope scope, Suite suite) {
    List<String> features =
        scope.features().stream()
            .flatMap(path -> Stream.ofNullable(suite.features().get(path)))
            .filter(feature -> !feature.steps().isEmpty())
            .map(Feature::path)
            .toList();
    Stream<String> stepFiles =
        scope.glue().definitions().stream()
            .filter(definition -> !definition.fromLibrary())
            .map(definition -> definition.span().path())
            .distinct();
    return features.isEmpty() ? Stream.empty() : Stream.concat(features.stream(), stepFiles);
  }

  /** Where a runner pairs step files with each feature, deleting one only leaves unused steps. */
  private static boolean isMadeForOneFeature(Scope scope) {
    return scope.features().stream().anyMatch(scope.name()::endsWith);
  }

  private static String message(String file) {
    return "the suite of %s ran at the base revision, and now has no features or no step files. If that is meant, delete or exclude the rest of it too"
        .formatted(file);
  }
}
