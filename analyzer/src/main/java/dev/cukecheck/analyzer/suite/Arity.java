package dev.cukecheck.analyzer.suite;

/** How many arguments (captures, plus a table or doc string) the runner lets a handler take. */
public record Arity(int min, int max) {
  /** For a handler that is unknown, and for a runner that does not count. */
  public static final Arity ANY = new Arity(0, Integer.MAX_VALUE);

  public boolean accepts(int arguments) {
    return arguments >= min && arguments <= max;
  }
}
