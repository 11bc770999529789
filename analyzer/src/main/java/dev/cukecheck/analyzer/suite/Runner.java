package dev.cukecheck.analyzer.suite;

import dev.cukecheck.analyzer.pattern.ExpressionSyntax;
import dev.cukecheck.analyzer.pattern.PatternSyntax;

/**
 * How a Cucumber implementation treats the definitions that it loads.
 *
 * @param dropsUndefinedTypes whether the run goes on without a definition that names an undefined
 *     parameter type, rather than refusing to start
 */
public record Runner(
    String name, PatternSyntax syntax, MatchPolicy policy, boolean dropsUndefinedTypes) {
  /** A runner that chooses as plain Cucumber does. */
  public static Runner of(String name, PatternSyntax syntax) {
    return new Runner(name, syntax, MatchPolicy.UNIQUE, false);
  }

  public Runner with(MatchPolicy other) {
    return new Runner(name, syntax, other, dropsUndefinedTypes);
  }

  public Runner with(ExpressionSyntax expressions) {
    return new Runner(name, syntax.with(expressions), policy, dropsUndefinedTypes);
  }

  public Runner droppingUndefinedTypes() {
    return new Runner(name, syntax, policy, true);
  }
}
