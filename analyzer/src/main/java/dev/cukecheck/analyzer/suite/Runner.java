package dev.cukecheck.analyzer.suite;

import dev.cukecheck.analyzer.pattern.ExpressionSyntax;
import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.RegexDialect;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import java.util.List;
import java.util.Set;

/**
 * How a Cucumber implementation treats the definitions that it loads.
 *
 * @param dropsUndefinedTypes whether the run goes on without a definition that names an undefined
 *     parameter type, rather than refusing to start
 */
public record Runner(
    String name, PatternSyntax syntax, MatchPolicy policy, boolean dropsUndefinedTypes) {
  /** Temporary, while the frontends move to {@link MatchPolicy}. */
  public enum Trait {
    KEYWORDS_MATTER,
    GUESSES_BEST_MATCH,
    RANKS_DEFINITIONS,
    TOLERATES_UNDEFINED_TYPES
  }

  public Runner(String name, RegexDialect dialect, Trait... traits) {
    this(
        name,
        PatternSyntax.searching(
            dialect == RegexDialect.RUBY ? RegexFlavor.RUBY : RegexFlavor.JAVASCRIPT),
        MatchPolicy.of(
            List.of(traits).contains(Trait.RANKS_DEFINITIONS)
                ? MatchPolicy.Choice.RANKED
                : List.of(traits).contains(Trait.GUESSES_BEST_MATCH)
                    ? MatchPolicy.Choice.BEST_GUESS
                    : MatchPolicy.Choice.UNIQUE),
        traits.length > 0);
  }

  public Runner(String name, Runner dialect, Set<Trait> traits) {
    this(
        name,
        dialect.syntax,
        traits.isEmpty() ? dialect.policy : dialect.policy.with(MatchPolicy.Filter.KEYWORD),
        dialect.dropsUndefinedTypes);
  }

  public Runner dialect() {
    return this;
  }

  public Set<Trait> traits() {
    return Set.of();
  }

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
