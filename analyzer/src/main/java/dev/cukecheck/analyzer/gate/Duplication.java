package dev.cukecheck.analyzer.gate;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/**
 * The share of definitions that stand in an active error of a pair rule.
 *
 * @param rules the rules of those errors, sorted
 */
public record Duplication(BigDecimal threshold, int duplicated, int total, List<String> rules) {

  static Duplication of(List<JudgedFault> judgedFaults, int total, BigDecimal threshold) {
    List<JudgedFault> errors =
        judgedFaults.stream().filter(JudgedFault::contributesToThreshold).toList();
    return new Duplication(
        threshold,
        (int) errors.stream().flatMap(e -> e.fault().definitions().stream()).distinct().count(),
        total,
        errors.stream().map(error -> error.finding().rule()).distinct().sorted().toList());
  }

  public double percentage() {
    return total == 0 ? 0 : 100.0 * duplicated / total;
  }

  /** Compared exactly, so that 7 of 100 passes a threshold of 7. */
  public boolean passed() {
    BigDecimal allowed = threshold.multiply(BigDecimal.valueOf(total));
    return BigDecimal.valueOf(100L * duplicated).compareTo(allowed) <= 0;
  }

  public String describe() {
    return String.format(
        Locale.ROOT,
        "%d of %d definitions are duplicates (%.2f%%); the threshold is %s%%",
        duplicated,
        total,
        percentage(),
        threshold);
  }
}
