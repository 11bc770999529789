package dev.cukecheck.analyzer.config;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What decides whether findings fail a run.
 *
 * @param threshold the percentage of definitions that may be duplicates
 * @param requireFeatures whether a run needs feature files; empty where the user has not said
 * @param requireDefinitions the same for definitions
 * @param fromCukeDedup whether the configuration was written for CukeDedup, whose exit codes hold
 * @param advisoryRules rules that only warn and never count as new, because CukeDedup lacks them
 */
public record Policy(
    BigDecimal threshold,
    Optional<Boolean> requireFeatures,
    Optional<Boolean> requireDefinitions,
    boolean failOnIncomplete,
    boolean failOnUnparseable,
    boolean showUnconfirmed,
    List<Suppression> suppressions,
    List<AcknowledgedGap> acknowledgedGaps,
    boolean fromCukeDedup,
    Set<String> advisoryRules) {

  /** Whether it is a mistake to lose all features, or to write a baseline without any. */
  public boolean expectsFeatures() {
    return requireFeatures.orElse(!fromCukeDedup);
  }

  public boolean expectsDefinitions() {
    return requireDefinitions.orElse(!fromCukeDedup);
  }
}
