package dev.cukecheck.analyzer.pattern.regex;

import java.util.List;
import java.util.function.Predicate;

/** The structure of a regular expression, with its flavor and flags already applied. */
public sealed interface Regex {
  int UNBOUNDED = Integer.MAX_VALUE;

  /** The nodes directly inside this one. */
  default List<Regex> parts() {
    return List.of();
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

    @Override
    public List<Regex> parts() {
      return items;
    }
  }

  /** The first option that leads to a match. */
  record Choice(List<Regex> options) implements Regex {
    @Override
    public List<Regex> parts() {
      return options;
    }
  }

  /** The body, from {@code min} to {@code max} times. */
  record Repeat(Regex body, int min, int max, boolean greedy) implements Regex {
    public static final Regex ANYTHING = new Repeat(new Chars(CharClass.ANY), 0, UNBOUNDED, true);

    @Override
    public List<Regex> parts() {
      return List.of(body);
    }
  }

  /** A capture group; they count from 1. */
  record Group(int number, Regex body) implements Regex {
    @Override
    public List<Regex> parts() {
      return List.of(body);
    }
  }

  /** An edge of the text or of a line. On a text of one line, the two are the same. */
  record Anchor(boolean atStart, boolean ofLine) implements Regex {}

  /** A place with a word character on exactly one side. */
  record WordBoundary(CharClass word, boolean negated) implements Regex {}

  /** A lookahead or lookbehind. */
  record Look(Regex body, boolean behind, boolean negated) implements Regex {
    @Override
    public List<Regex> parts() {
      return List.of(body);
    }
  }

  /** What an earlier group captured. */
  record Backreference(int number, Folding folding) implements Regex {}

  /** An atomic group, or a possessive repeat. */
  record Atomic(Regex body) implements Regex {
    @Override
    public List<Regex> parts() {
      return List.of(body);
    }
  }

  /** A whole regex that uses syntax which we don't model. Only its real engine knows more. */
  record Opaque() implements Regex {}
}
