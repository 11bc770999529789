package dev.cukecheck.analyzer.pattern.regex;

import java.util.List;
import java.util.function.Predicate;

/** The structure of a regular expression, with its flavor and flags already applied. */
public sealed interface Regex {
  int UNBOUNDED = Integer.MAX_VALUE;

  /** The nodes directly inside this one. */
  default List<Regex> parts() {
    return switch (this) {
      case Sequence(var items) -> items;
      case Choice(var options) -> options;
      case Repeat repeat -> List.of(repeat.body());
      case Group group -> List.of(group.body());
      case Look look -> List.of(look.body());
      case Atomic(var body) -> List.of(body);
      case Text _, Chars _, Anchor _, WordBoundary _, Backreference _, Opaque _ -> List.of();
    };
  }

  /** Whether this node or any inside it passes the test. */
  default boolean anyMatch(Predicate<Regex> test) {
    boolean found = test.test(this);
    List<Regex> parts = parts();
    for (int i = 0; !found && i < parts.size(); i++) {
      found = parts.get(i).anyMatch(test);
    }
    return found;
  }

  /** Literal characters. */
  record Text(String text, Folding folding) implements Regex {}

  /** One character of a class. */
  record Chars(CharClass members) implements Regex {}

  /** One after another. */
  record Sequence(List<Regex> items) implements Regex {
    public static final Regex EMPTY = new Sequence(List.of());
  }

  /** The first option that leads to a match. */
  record Choice(List<Regex> options) implements Regex {}

  /** The body, from {@code min} to {@code max} times. */
  record Repeat(Regex body, int min, int max, boolean greedy) implements Regex {
    public static final Regex ANYTHING = new Repeat(new Chars(CharClass.ANY), 0, UNBOUNDED, true);
  }

  /** A capture group; they count from 1. */
  record Group(int number, Regex body) implements Regex {}

  /** An edge of the text or of a line. On a text of one line, the two are the same. */
  record Anchor(boolean atStart, boolean ofLine) implements Regex {}

  /** A place with a word character on exactly one side. */
  record WordBoundary(CharClass word, boolean negated) implements Regex {}

  /** A lookahead or lookbehind. */
  record Look(Regex body, boolean behind, boolean negated) implements Regex {}

  /** What an earlier group captured. */
  record Backreference(int number, Folding folding) implements Regex {}

  /** An atomic group, or a possessive repeat. */
  record Atomic(Regex body) implements Regex {}

  /** A whole regex that uses syntax which we don't model. Only its real engine knows more. */
  record Opaque() implements Regex {}
}
