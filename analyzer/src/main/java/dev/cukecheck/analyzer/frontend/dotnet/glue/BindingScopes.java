package dev.cukecheck.analyzer.frontend.dotnet.glue;

import dev.cukecheck.analyzer.frontend.dotnet.source.Attribute;
import dev.cukecheck.analyzer.frontend.dotnet.source.Located;
import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.suite.TitleTags;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns {@code [Scope]} attributes into tag expressions. */
final class BindingScopes {
  private static final Pattern TAG =
      Pattern.compile("(?<![^\\s(])(?!(?:and|or|not)(?![^\\s(]))@?+([^\\s()]++)");

  /** Stands for a scope that is not known. No step is sure to be in it, or sure not to be. */
  private static final String UNKNOWN = "(";

  private BindingScopes() {}

  /**
   * By how many properties they set, the scenarios that any of the attributes admit. Of several
   * matches, the one whose scope sets the most runs.
   */
  static Map<Integer, String> byRank(List<Attribute> attributes) {
    var ranks = new TreeMap<Integer, List<String>>();
    for (Attribute scope : attributes) {
      // The runner takes no notice of a class that derives from its own.
      if (scope.kind().equals("Scope") && scope.type().isEmpty()) {
        List<String> parts =
            Stream.of(
                    part(scope, "Tag", BindingScopes::tag),
                    part(scope, "Feature", TitleTags::ofFeature),
                    part(scope, "Scenario", TitleTags::ofScenario))
                .flatMap(Optional::stream)
                .toList();
        ranks.computeIfAbsent(parts.size(), _ -> new ArrayList<>()).add(Conventions.allTags(parts));
      }
    }
    var expressions = new TreeMap<Integer, String>();
    ranks.forEach(
        (rank, any) ->
            expressions.put(rank, rank == 0 ? "" : String.join(" or ", new TreeSet<>(any))));
    return expressions.isEmpty() ? Map.of(0, "") : expressions;
  }

  /** The runner's tags may lack their {@code @}. */
  static String tag(String written) {
    return written.isBlank() ? "@" : TAG.matcher(written).replaceAll("@$1");
  }

  private static Optional<String> part(
      Attribute scope, String property, UnaryOperator<String> toTag) {
    return scope
        .named(property)
        .filter(value -> !value.node().is("null_literal"))
        .map(Located::text)
        .map(text -> text.isKnown() ? toTag.apply(text.display()) : UNKNOWN);
  }
}
