package dev.cukecheck.analyzer.frontend.js.framework;

/** Which parameters a runner demands of a handler, beside one for each argument of the step. */
public enum Parameters {
  /** It does not count. */
  UNCOUNTED,
  /** None. */
  EXACT,
  /** Perhaps a callback, last. */
  OR_CALLBACK,
  /** The fixtures, first. A step without arguments may leave them out. */
  AFTER_FIXTURES
}
