package dev.cukecheck.stream.rules;

import org.jspecify.annotations.Nullable;

/** One attempt at a test case. */
final class Attempt extends Declared {
  /** Null if the reference to it failed. */
  final @Nullable KnownTestCase testCase;

  final long number;
  final @Nullable LineTimestamp start;

  /** Dropped once the attempt has finished with every step reported. */
  @Nullable Progress progress;

  int finishedAt;
  @Nullable Boolean willBeRetried;
  boolean hasFailedStep;

  /** The first failure, or else the first step that is undefined or pending. */
  @Nullable UnsuccessfulResult worst;

  Attempt(int line, @Nullable KnownTestCase testCase, long number, @Nullable LineTimestamp start) {
    super(Kind.STARTED_TEST_CASE, line);
    this.testCase = testCase;
    this.number = number;
    this.start = start;
    this.progress = new Progress(testCase == null ? 0 : testCase.stepCount, start);
  }

  /** Whether the order of its events can still be judged. */
  boolean isJudged() {
    return testCase != null && !testCase.unjudged;
  }

  @Override
  void stopJudging() {
    if (testCase != null) {
      testCase.stopJudging();
    }
  }

  void record(String status, int resultLine) {
    hasFailedStep |= status.equals("FAILED");
    boolean worse =
        UnsuccessfulResult.isFailure(status)
            ? worst == null || !UnsuccessfulResult.isFailure(worst.status())
            : worst == null && UnsuccessfulResult.isUnfinished(status);
    if (worse) {
      worst = new UnsuccessfulResult(status, resultLine);
    }
  }
}
