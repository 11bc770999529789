package dev.cukecheck.analyzer.gate;

import dev.cukecheck.analyzer.suite.Gap;
import java.util.List;
import java.util.Map;

/**
 * The result of the gate, from which every report is made.
 *
 * @param confirmed the faults that no gap could make false, in order of place
 * @param unconfirmed the others, in order of place; they never fail a run
 * @param listsUnconfirmed whether reports list the active unconfirmed faults, or only count them
 * @param acknowledged the user's reason for each gap that the configuration acknowledges
 * @param newGaps the gaps that the baseline or base revision lacks
 * @param failures why the findings fail the run
 * @param obstacles why the run could not check what it was asked to
 * @param remarks warnings about the run itself
 */
public record Verdict(
    Scan scan,
    List<JudgedFault> confirmed,
    List<JudgedFault> unconfirmed,
    boolean listsUnconfirmed,
    Map<Gap, String> acknowledged,
    List<Gap> newGaps,
    Duplication duplication,
    List<String> failures,
    List<String> obstacles,
    List<String> remarks) {

  /** How a run ended. */
  public enum Outcome {
    PASSED,
    /** No definition was found, which the settings tolerate; it is not called a pass. */
    NOTHING_CHECKED,
    FAILED,
    CANNOT_CHECK
  }

  public Outcome outcome() {
    if (!obstacles.isEmpty()) {
      return Outcome.CANNOT_CHECK;
    }
    if (!failures.isEmpty()) {
      return Outcome.FAILED;
    }
    return scan.suite().definitions().isEmpty() ? Outcome.NOTHING_CHECKED : Outcome.PASSED;
  }

  public List<JudgedFault> active() {
    return confirmed.stream().filter(JudgedFault::isActive).toList();
  }

  /** The unconfirmed faults that are neither suppressed nor accepted. */
  public List<JudgedFault> activeUnconfirmed() {
    return unconfirmed.stream().filter(JudgedFault::isActive).toList();
  }

  public List<Gap> gaps() {
    return scan.analysis().gaps();
  }
}
