package dev.cukecheck.kit;

/** What a sample exists to show, where a default allowance would otherwise forgive it. */
public enum Purpose {
  /** The order in which test cases run. */
  ORDER,
  /** That a failure comes with a stack trace. */
  STACK_TRACE,
  /** That a step which skips or pends by throwing reports what it threw. */
  THROWN_RESULT
}
