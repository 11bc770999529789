package dev.cukecheck.analyzer.suite;

import dev.cukecheck.analyzer.pattern.regex.RegexDialect;
import java.util.Set;

/** How a Cucumber implementation treats the definitions that it loads. */
public record Runner(String name, RegexDialect dialect, Set<Trait> traits) {

  public Runner(String name, RegexDialect dialect, Trait... traits) {
    this(name, dialect, Set.of(traits));
  }

  /** Ways in which a runner departs from plain Cucumber. */
  public enum Trait {
    /** Definitions belong to one scenario each, so only their handlers are compared. */
    INLINE_STEPS,
    /** Where a tagged and an untagged definition both match, the tagged one runs. */
    TAGGED_DEFINITIONS_WIN,
    /** A feature also has the tags in its path, as in {@code @shop/cart.feature}. */
    TAGS_FROM_PATH,
    /** A definition matches only steps of its own keyword. */
    KEYWORDS_MATTER,
    /** Of several matching definitions the first runs, with no error. */
    FIRST_MATCH_WINS,
    /** Of several matching definitions the best runs, as the user has asked. */
    GUESSES_BEST_MATCH,
    /** Definitions have priorities, so that one may override another of the same pattern. */
    RANKS_DEFINITIONS,
    /** A regex that matches the start of a step matches the step. */
    MATCHES_START_OF_STEP,
    /** A definition with an undefined parameter type is dropped, and the run goes on. */
    TOLERATES_UNDEFINED_TYPES
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }
}
