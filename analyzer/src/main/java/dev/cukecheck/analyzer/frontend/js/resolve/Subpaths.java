package dev.cukecheck.analyzer.frontend.js.resolve;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Lookup in the maps that {@code paths}, {@code imports} and {@code exports} share in form. */
final class Subpaths {
  private static final Set<String> NOT_AT_RUN_TIME = Set.of("types", "typings");
  private static final Pattern ESCAPE =
      Pattern.compile("^[/\\\\]|(?:^|[/\\\\])(?:\\.\\.|node_modules)(?:[/\\\\]|$)");

  private Subpaths() {}

  /** The targets of the exact key, or else of the pattern with the longest start, in order. */
  static List<String> targets(JsonNode map, String key) {
    if (map.has(key)) {
      return leaves(map.path(key)).toList();
    }
    Optional<String> best =
        map.propertyNames().stream()
            .filter(pattern -> fits(pattern, key))
            .max(
                Comparator.<String>comparingInt(pattern -> pattern.indexOf('*'))
                    .thenComparingInt(String::length));
    if (best.isEmpty()) {
      return List.of();
    }
    int star = best.get().indexOf('*');
    String filling = key.substring(star, key.length() - (best.get().length() - star - 1));
    return leaves(map.path(best.get())).map(target -> target.replace("*", filling)).toList();
  }

  /** The targets under every condition, since the runner's conditions are not known. */
  static Stream<String> leaves(JsonNode target) {
    if (target.isObject()) {
      return target
          .propertyStream()
          .filter(condition -> !NOT_AT_RUN_TIME.contains(condition.getKey()))
          .flatMap(condition -> leaves(condition.getValue()));
    }
    return target.isArray()
        ? target.valueStream().flatMap(Subpaths::leaves)
        : DataFiles.strings(target);
  }

  /** Whether a target reaches out of its package, or into the package's own dependencies. */
  static boolean escapes(String target) {
    return ESCAPE.matcher(target).find();
  }

  private static boolean fits(String pattern, String key) {
    int star = pattern.indexOf('*');
    return star >= 0
        && key.length() >= pattern.length() - 1
        && key.startsWith(pattern.substring(0, star))
        && key.endsWith(pattern.substring(star + 1));
  }
}
