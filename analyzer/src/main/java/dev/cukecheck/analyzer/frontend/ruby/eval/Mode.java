package dev.cukecheck.analyzer.frontend.ruby.eval;

/** What an evaluation is for, which decides how much it takes as known. */
public enum Mode {
  /** Files as they load. A text that depends on an undecided branch has a hole there. */
  LOAD,
  /** A configuration template, in which an undecided choice takes its first known value. */
  TEMPLATE,
  /** Handlers as they run: each possible text counts, and shared state may hold anything. */
  RUN,
  /** One expression out of its context, in which every name is unknown. */
  ISOLATED
}
