package dev.cukecheck.analyzer.frontend.ruby.eval;

import dev.cukecheck.analyzer.frontend.kit.Holes;

/** A string, which may have {@link Holes}. */
public record Text(String text) implements Value {
  /** Longer strings are left unknown, since a loop can double one at each turn. */
  static final int MAX_LENGTH = 1 << 20;

  public static Text of(String text) {
    return new Text(text.length() > MAX_LENGTH ? Holes.ANYTHING : text);
  }
}
