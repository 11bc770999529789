package dev.cukecheck.analyzer.pattern;

/** Which groups of a regex a runner passes to the handler. */
public enum Captures {
  /** Those that lie in no other group, as in Cucumber. */
  OUTERMOST,
  ALL,
  /** All that took part in the match. */
  MATCHED
}
