package dev.cukecheck.stream.rules;

import org.jspecify.annotations.Nullable;

/** A test case, and how far its attempts have come. */
final class KnownTestCase extends Declared {
  /** A step of a test case. */
  static final class Step extends Declared {
    final KnownTestCase testCase;
    final int index;
    final boolean isPickleStep;

    /** How many definitions it lists, if it has a list. */
    final @Nullable Integer definitions;

    Step(KnownTestCase testCase, int index, boolean isPickleStep, @Nullable Integer definitions) {
      super(Kind.TEST_STEP, testCase.line);
      this.testCase = testCase;
      this.index = index;
      this.isPickleStep = isPickleStep;
      this.definitions = definitions;
    }

    @Override
    void stopJudging() {
      testCase.stopJudging();
    }
  }

  final int stepCount;
  int attempts;
  @Nullable Attempt latest;
  boolean unjudged;

  KnownTestCase(int line, int stepCount) {
    super(Kind.TEST_CASE, line);
    this.stepCount = stepCount;
  }

  @Override
  void stopJudging() {
    unjudged = true;
  }
}
