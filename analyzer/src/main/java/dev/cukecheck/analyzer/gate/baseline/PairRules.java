package dev.cukecheck.analyzer.gate.baseline;

import java.util.Set;

/** The rules that compare definitions with one another. */
public final class PairRules {
  private static final Set<String> CONFLICTS = Set.of("duplicate-matcher", "normalized-matcher");
  private static final Set<String> LIKENESS =
      Set.of("duplicate-handler", "parameterization-candidate", "near-duplicate-step");

  private PairRules() {}

  /** Whether the rule links definitions into groups of duplicates, which the threshold counts. */
  public static boolean include(String rule) {
    return CONFLICTS.contains(rule) || LIKENESS.contains(rule);
  }

  /** Whether the rule finds definitions alike that can nonetheless run side by side. */
  public static boolean isAdvice(String rule) {
    return LIKENESS.contains(rule) || rule.equals("overlapping-matcher");
  }
}
