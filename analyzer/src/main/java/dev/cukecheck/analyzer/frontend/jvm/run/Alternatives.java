package dev.cukecheck.analyzer.frontend.jvm.run;

import dev.cukecheck.analyzer.frontend.jvm.java.glue.GlueSource;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Parts of a build that may be loaded together or apart, such as Maven profiles and Bazel targets.
 * Those that define the same step or class cannot be meant for one run; all others may.
 */
final class Alternatives {
  private Alternatives() {}

  /** For each part, it and as many others as fit with it; equal choices once. */
  static <T> List<Set<T>> of(Map<T, List<GlueSource>> parts) {
    var claims = new HashMap<T, Map<Object, GlueSource>>();
    parts.forEach((name, sources) -> claims.put(name, claimsOf(sources)));
    var choices = new LinkedHashSet<Set<T>>();
    for (T first : parts.keySet()) {
      if (choices.stream().anyMatch(choice -> choice.contains(first))) {
        continue;
      }
      var chosen = new HashSet<>(Set.of(first));
      var taken = new HashMap<>(claims.getOrDefault(first, Map.of()));
      for (T other : parts.keySet()) {
        Map<Object, GlueSource> wanted = claims.getOrDefault(other, Map.of());
        if (wanted.entrySet().stream()
            .allMatch(
                each ->
                    taken.getOrDefault(each.getKey(), each.getValue()).equals(each.getValue()))) {
          chosen.add(other);
          taken.putAll(wanted);
        }
      }
      choices.add(chosen);
    }
    return choices.isEmpty() ? List.of(Set.of()) : List.copyOf(choices);
  }

  /** The sources by the class names and patterns that they take. */
  private static Map<Object, GlueSource> claimsOf(List<GlueSource> sources) {
    var claims = new HashMap<Object, GlueSource>();
    for (GlueSource source : sources) {
      claims.putIfAbsent(source.name(), source);
      source.definitions().stream()
          .map(StepDefinition::pattern)
          .filter(pattern -> pattern.isKnown())
          .forEach(pattern -> claims.putIfAbsent(pattern, source));
    }
    return claims;
  }
}
