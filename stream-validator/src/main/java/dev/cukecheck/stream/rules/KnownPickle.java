package dev.cukecheck.stream.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What test cases are checked against. */
final class KnownPickle extends Declared {
  /** A step of a pickle, and what test cases have bound it to. */
  static final class Step extends Declared {
    /** Null if the pickle is at fault. */
    final @Nullable String text;

    /** The line of a test case that lists definitions for it, or zero. */
    int definedAt;

    boolean undefinedSomewhere;

    Step(int line, @Nullable String text) {
      super(Kind.PICKLE_STEP, line);
      this.text = text;
    }
  }

  final List<Step> steps;
  final List<String> tags;

  /** False if the pickle is at fault, so that its test case is not blamed. */
  final boolean trusted;

  KnownPickle(int line, List<Step> steps, List<String> tags, boolean trusted) {
    super(Kind.PICKLE, line);
    this.steps = List.copyOf(steps);
    this.tags = List.copyOf(tags);
    this.trusted = trusted;
  }
}
