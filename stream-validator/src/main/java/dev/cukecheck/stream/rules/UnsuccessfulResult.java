package dev.cukecheck.stream.rules;

/** A result that counts against a run, and its line. */
record UnsuccessfulResult(String status, int line) {
  /** Only a step whose definition was called gets such a status. */
  static boolean isExecuted(String status) {
    return status.equals("PASSED") || status.equals("FAILED") || status.equals("PENDING");
  }

  /** Fails a run in any mode. */
  static boolean isFailure(String status) {
    return status.equals("FAILED") || status.equals("AMBIGUOUS");
  }

  /** Fails a run only in strict mode. */
  static boolean isUnfinished(String status) {
    return status.equals("UNDEFINED") || status.equals("PENDING");
  }
}
