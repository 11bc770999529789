package dev.cukecheck.stream.rules;

/** A timestamp, and the line that gives it. */
record LineTimestamp(long seconds, int nanos, int line) {
  boolean isBefore(LineTimestamp other) {
    return seconds < other.seconds || (seconds == other.seconds && nanos < other.nanos);
  }

  @Override
  public String toString() {
    return "%d.%09d".formatted(seconds, nanos);
  }
}
