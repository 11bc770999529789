package dev.cukecheck.analyzer.suite;

/** The role of a step, or of the function that registered a definition. */
public enum Keyword {
  GIVEN,
  WHEN,
  THEN,
  ANY
}
