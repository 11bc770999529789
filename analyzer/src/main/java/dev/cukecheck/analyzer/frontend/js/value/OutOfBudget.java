package dev.cukecheck.analyzer.frontend.js.value;

/** Evaluation took more steps, or nested deeper, than it may. */
public final class OutOfBudget extends RuntimeException {
  private static final long serialVersionUID = 1L;

  OutOfBudget() {
    super(null, null, false, false);
  }
}
