package dev.cukecheck.analyzer.gate;

import dev.cukecheck.analyzer.gate.baseline.BaselineEntry;
import dev.cukecheck.analyzer.gate.baseline.PairRules;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.List;
import java.util.Optional;

/**
 * A fault, and whether it counts.
 *
 * @param suppression why it does not: the user's reason, or the baseline that accepts it
 */
public record JudgedFault(Fault fault, Optional<String> suppression) {

  static List<Fault> activeFaults(List<JudgedFault> judgedFaults) {
    return judgedFaults.stream().filter(JudgedFault::isActive).map(JudgedFault::fault).toList();
  }

  public Finding finding() {
    return fault.finding();
  }

  public boolean isActive() {
    return suppression.isEmpty();
  }

  public boolean isActiveError() {
    return isActive() && finding().severity() == Severity.ERROR;
  }

  public boolean contributesToThreshold() {
    return isActiveError() && PairRules.include(finding().rule());
  }

  /** An identity that outlasts moved lines, renamed files and reformatting. */
  public String fingerprint() {
    return BaselineEntry.of(fault).fingerprint();
  }
}
