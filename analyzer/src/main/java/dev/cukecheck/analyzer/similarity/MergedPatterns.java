package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.suite.Lazy;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Proposes a pattern that takes over the steps of a family of definitions, and no others. */
final class MergedPatterns {
  private static final Pattern INTEGER = Pattern.compile("\\d+");
  private static final Pattern DECIMAL = Pattern.compile("\\d+(\\.\\d+)?");
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");
  private static final Pattern WORD = Pattern.compile("\\S+");
  private static final int MAX_ALTERNATIVES = 12;

  private final ComparedSuite suite;
  private final Lazy<KnownTexts> texts;

  MergedPatterns(ComparedSuite suite) {
    this.suite = suite;
    texts = new Lazy<>(() -> new KnownTexts(suite));
  }

  /** Unused members are to be deleted, so the pattern need not take their steps, but may. */
  Optional<StepPattern> merge(PatternSlot slot, List<ComparedDefinition> family) {
    List<ComparedDefinition> used =
        family.stream().filter(one -> !suite.matches.usage().isUnused(one.definition)).toList();
    if (used.size() < 2) {
      return Optional.empty();
    }
    List<String> values =
        used.stream().map(one -> slot.valueIn(one.exact)).distinct().sorted().toList();
    return parameters(slot.kind(), values).stream()
        .map(slot::filledWith)
        .filter(merged -> isSafe(merged, used, Set.copyOf(family)))
        .findFirst();
  }

  /** The parameters that take all the values, the most fitting first. */
  private static List<String> parameters(StepPattern.Kind kind, List<String> values) {
    Predicate<Pattern> all = form -> values.stream().allMatch(form.asMatchPredicate());
    if (kind == StepPattern.Kind.REGEX) {
      String listed = "(" + String.join("|", values) + ")";
      String open = all.test(INTEGER) ? "(\\d+)" : all.test(QUOTED) ? "\"([^\"]*)\"" : listed;
      return open.equals(listed) && values.size() > MAX_ALTERNATIVES
          ? List.of("(.+)")
          : List.of(open, listed);
    }
    if (kind == StepPattern.Kind.FORMAT) {
      return List.of(
          all.test(INTEGER) ? "{value:d}" : all.test(QUOTED) ? "\"{value}\"" : "{value}");
    }
    if (all.test(DECIMAL)) {
      return List.of(all.test(INTEGER) ? "{int}" : "{float}");
    }
    return List.of(all.test(QUOTED) ? "{string}" : all.test(WORD) ? "{word}" : "{}");
  }

  private boolean isSafe(
      StepPattern merged, List<ComparedDefinition> family, Set<ComparedDefinition> replaced) {
    if (!(family.getFirst().firstScope.matcher().matcherOf(merged)
        instanceof StepMatcher.Exact matcher)) {
      return false;
    }
    KnownTexts known = texts.get();
    try {
      return known.ownersOfTextsLike(matcher).stream()
              .filter(other -> !replaced.contains(other))
              .filter(other -> family.stream().anyMatch(member -> suite.areRivals(member, other)))
              .noneMatch(other -> known.of(other).stream().anyMatch(matcher::matches))
          && family.stream()
              .map(known::of)
              .allMatch(own -> !own.isEmpty() && own.stream().allMatch(matcher::matches));
    } catch (UndecidedException _) {
      return false;
    }
  }
}
