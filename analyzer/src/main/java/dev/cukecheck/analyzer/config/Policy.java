package dev.cukecheck.analyzer.config;

import java.math.BigDecimal;
import java.util.List;
import java.util.Set;

/**
 * What decides whether findings fail a run.
 *
 * @param threshold the percentage of definitions that may be duplicates
 * @param allowEmpty whether the user said that a root with nothing to check is no mistake
 * @param advisoryRules rules that only warn and never count as new, because the configuration was
 *     written for CukeDedup, which lacks them
 */
public record Policy(
    BigDecimal threshold,
    boolean requireFeatures,
    boolean requireDefinitions,
    boolean allowEmpty,
    boolean failOnIncomplete,
    boolean failOnUnparseable,
    List<Suppression> suppressions,
    Set<String> advisoryRules) {}
