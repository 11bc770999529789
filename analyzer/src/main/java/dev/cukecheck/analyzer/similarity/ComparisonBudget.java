package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.text.CaseUtils;

/** Counts the pairs that were compared, and those that a budget left undecided. */
final class ComparisonBudget {
  /** Which index proposed a pair. */
  enum Source {
    IDENTICAL_HANDLER,
    MATCHER_BLOCKING,
    MATCHER_OVERLAP,
    NORMALIZED_MATCHER,
    STRUCTURAL_HANDLER;

    /** Exact rules can be errors, and a gate must not depend on a budget. */
    boolean isExact() {
      return this == IDENTICAL_HANDLER || this == NORMALIZED_MATCHER;
    }
  }

  private final Map<Source, Long> evaluated = new EnumMap<>(Source.class);
  private final Map<Source, Long> skipped = new EnumMap<>(Source.class);
  private final List<Gap> gaps = new ArrayList<>();
  private final int classBudget;
  private long budget;
  private long budgetOfClass;
  private int truncatedClasses;
  private boolean classIsTruncated;
  private final Set<List<StepDefinition>> undecidedOverlaps = new HashSet<>();

  ComparisonBudget(Settings settings) {
    budget = settings.maxCandidateComparisons();
    classBudget = settings.maxStructuralClassComparisons();
  }

  /** Starts on another class of handlers with one structure, which has a budget of its own. */
  void startStructuralClass() {
    budgetOfClass = classBudget;
    classIsTruncated = false;
  }

  /** Counts one comparison, unless the budget is spent. */
  boolean admit(Source source) {
    if (!source.isExact()) {
      if (budget <= 0 || (source == Source.STRUCTURAL_HANDLER && budgetOfClass-- <= 0)) {
        return false;
      }
      budget--;
    }
    evaluated.merge(source, 1L, Long::sum);
    return true;
  }

  /** Records pairs that were not admitted. The first of each source makes a gap. */
  void skip(Source source, long pairs, Span where) {
    if (!skipped.containsKey(source)) {
      String limit =
          budget <= 0
              ? "maxCandidateComparisons is spent"
              : source == Source.STRUCTURAL_HANDLER
                  ? "maxStructuralClassComparisons is spent"
                  : "there are too many overlaps";
      gaps.add(
          Gap.of(
              Gap.Kind.LIMIT,
              where,
              "from this definition on, similar ones were not all compared: " + limit,
              "Resolve the findings that are reported, or raise a limit that you have lowered."));
    }
    skipped.merge(source, pairs, Long::sum);
    if (source == Source.STRUCTURAL_HANDLER && !classIsTruncated) {
      classIsTruncated = true;
      truncatedClasses++;
    }
  }

  /** Records a pair whose overlap is too costly to decide. The first one makes a gap. */
  void leaveUndecided(StepDefinition first, StepDefinition second) {
    if (undecidedOverlaps.add(List.of(first, second)) && undecidedOverlaps.size() == 1) {
      gaps.add(
          Gap.of(
              Gap.Kind.LIMIT,
              first.span(),
              "whether `%s` overlaps the pattern at %s is too costly to decide"
                  .formatted(first.pattern().display(), second.span().place()),
              "Use + in place of a large count, and remove nested repeats."));
    }
  }

  List<Gap> gaps() {
    return List.copyOf(gaps);
  }

  /** The {@code analysis} object of machine reports. */
  Map<String, Object> counters() {
    var sources = new LinkedHashMap<String, Object>();
    for (Source source : Source.values()) {
      var counts = new LinkedHashMap<String, Object>();
      counts.put("evaluated", evaluated.getOrDefault(source, 0L));
      counts.put("skipped", skipped.getOrDefault(source, 0L));
      sources.put(CaseUtils.toCamelCase(source.name(), false, '_'), counts);
    }
    var counters = new LinkedHashMap<String, Object>();
    counters.put("truncated", !gaps.isEmpty());
    counters.put(
        "candidateComparisonsEvaluated", evaluated.values().stream().reduce(0L, Long::sum));
    counters.put("skippedCandidateComparisons", skipped.values().stream().reduce(0L, Long::sum));
    counters.put("truncatedStructuralClasses", truncatedClasses);
    counters.put("undecidedOverlaps", undecidedOverlaps.size());
    counters.put("candidateSources", sources);
    return counters;
  }
}
