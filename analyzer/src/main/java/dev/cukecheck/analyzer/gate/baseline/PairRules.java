package dev.cukecheck.analyzer.gate.baseline;

import java.util.Set;

/** The rules that link definitions as duplicates of one another: n linked give n − 1 findings. */
public final class PairRules {
  private static final Set<String> NAMES =
      Set.of(
          "duplicate-matcher",
          "normalized-matcher",
          "duplicate-handler",
          "parameterization-candidate",
          "near-duplicate-step");

  private PairRules() {}

  public static boolean include(String rule) {
    return NAMES.contains(rule);
  }
}
