package dev.cukecheck.analyzer.suite;

import dev.cukecheck.diagnostics.Span;

/** Code that runs around scenarios, steps or the run. An absent name or tag expression is empty. */
public record Hook(Span span, Type type, String name, PartialText tagExpression) {

  /** The moments of the Messages protocol. */
  public enum Type {
    BEFORE_TEST_RUN,
    AFTER_TEST_RUN,
    BEFORE_TEST_CASE,
    AFTER_TEST_CASE,
    BEFORE_TEST_STEP,
    AFTER_TEST_STEP
  }
}
