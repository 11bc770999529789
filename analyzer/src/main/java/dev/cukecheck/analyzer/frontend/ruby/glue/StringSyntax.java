package dev.cukecheck.analyzer.frontend.ruby.glue;

/** How a release of Cucumber reads a pattern that is a string. */
enum StringSyntax {
  /** Before Cucumber 3, it is matched as it stands. */
  PLAIN,
  /** Before Cucumber 6, expressions had no grammar. */
  EARLY_EXPRESSION,
  EXPRESSION
}
