package dev.cukecheck.analyzer.frontend.ruby.glue;

import dev.cukecheck.analyzer.pattern.CucumberExpressions;
import dev.cukecheck.analyzer.pattern.EarlyExpressions;
import dev.cukecheck.analyzer.pattern.ExpressionSyntax;

/** How a release of Cucumber reads a pattern that is a string. */
enum StringSyntax {
  /** Before Cucumber 3, it is matched as it stands. */
  PLAIN,
  EXPRESSION_OF_3,
  EXPRESSION_OF_4_AND_5,
  EXPRESSION;

  ExpressionSyntax expressions() {
    return switch (this) {
      case EXPRESSION_OF_3 -> EarlyExpressions.RUBY_3;
      case EXPRESSION_OF_4_AND_5 -> EarlyExpressions.RUBY_4;
      case PLAIN, EXPRESSION -> CucumberExpressions.STANDARD;
    };
  }
}
