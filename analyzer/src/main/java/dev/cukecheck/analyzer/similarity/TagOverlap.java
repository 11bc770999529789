package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.TagFilter;
import dev.cukecheck.analyzer.suite.Lazy;
import io.cucumber.tagexpressions.Expression;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Decides whether two tag expressions apply together. {@code @oven} and {@code @washer} could in
 * logic, yet are written to keep definitions apart; so one must imply the other, or some scenario
 * must satisfy both.
 */
final class TagOverlap {
  private static final Pattern TAG = Pattern.compile("@[^\\s()]+");
  private static final int MAX_TAGS_TO_ENUMERATE = 12;

  private final Map<List<String>, Boolean> answers = new HashMap<>();
  private final Lazy<List<List<String>>> scenarioTags;

  TagOverlap(ScopeMatches scope) {
    scenarioTags =
        new Lazy<>(
            () ->
                scope.bindings().stream()
                    .map(one -> scope.policy().tagsOf(one.step()))
                    .distinct()
                    .toList());
  }

  boolean holdTogether(String first, String second) {
    return first.isEmpty()
        || second.isEmpty()
        || answers.computeIfAbsent(List.of(first, second), _ -> decide(first, second));
  }

  private boolean decide(String first, String second) {
    Optional<Expression> a = TagFilter.parse(first);
    Optional<Expression> b = TagFilter.parse(second);
    if (a.isEmpty() || b.isEmpty()) {
      return false;
    }
    List<String> tags =
        TAG.matcher(first + " " + second).results().map(MatchResult::group).distinct().toList();
    return first.equals(second)
        || scenarioTags.get().stream()
            .anyMatch(set -> a.get().evaluate(set) && b.get().evaluate(set))
        || (tags.size() <= MAX_TAGS_TO_ENUMERATE
            && (implies(a.get(), b.get(), tags) || implies(b.get(), a.get(), tags)));
  }

  private static boolean implies(Expression premise, Expression conclusion, List<String> tags) {
    List<List<String>> models =
        IntStream.range(0, 1 << tags.size())
            .mapToObj(
                bits -> tags.stream().filter(t -> (bits >> tags.indexOf(t) & 1) == 1).toList())
            .filter(premise::evaluate)
            .toList();
    return !models.isEmpty() && models.stream().allMatch(conclusion::evaluate);
  }
}
