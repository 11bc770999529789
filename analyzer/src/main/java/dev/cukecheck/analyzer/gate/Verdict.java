package dev.cukecheck.analyzer.gate;

import dev.cukecheck.analyzer.suite.Gap;
import java.util.List;

/**
 * The result of the gate, from which every report is made.
 *
 * @param rulings in order of place
 * @param failures why the findings fail the run
 * @param obstacles why the run could not check what it was asked to
 * @param remarks warnings about the run itself
 */
public record Verdict(
    Scan scan,
    List<Ruling> rulings,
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

  public List<Ruling> active() {
    return rulings.stream().filter(Ruling::isActive).toList();
  }

  public List<Gap> gaps() {
    return scan.analysis().gaps();
  }
}
