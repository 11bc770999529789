package dev.cukecheck.stream.rules;

import static java.util.Objects.requireNonNull;

import dev.cukecheck.stream.rules.Declared.Kind;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Attempts and retries. */
final class AttemptRules {
  /** Before this version, the flag stood on step results. */
  private static final int RETRY_FLAG_SINCE = 17;

  private static final String STARTED = "$.testCaseStarted";
  private static final String FINISHED = "$.testCaseFinished";

  private final StreamFaults faults;
  private final IdRules ids;
  private final TimeRules time;
  private final ProtocolRules protocol;
  private final Set<Attempt> open = new LinkedHashSet<>();

  /** Finished with steps unreported; whether they are missing or late shows only in the end. */
  private final List<Attempt> incomplete = new ArrayList<>();

  AttemptRules(StreamFaults faults, IdRules ids, TimeRules time, ProtocolRules protocol) {
    this.faults = faults;
    this.ids = ids;
    this.time = time;
    this.protocol = protocol;
  }

  void started(EnvelopeField message) {
    KnownTestCase testCase = (KnownTestCase) ids.resolve(message.get("testCaseId"), Kind.TEST_CASE);
    Long number = message.get("attempt").integer();
    var attempt =
        new Attempt(message.line(), testCase, number == null ? -1 : number, time.stamp(message));
    ids.declare(message.get("id"), attempt);
    open.add(attempt);
    if (testCase == null) {
      return;
    }
    if (number != null && !testCase.unjudged) {
      checkNumber(message.get("attempt"), number, testCase);
    }
    if (testCase.latest != null && !testCase.unjudged) {
      checkRetry(message, testCase.latest);
    }
    testCase.latest = attempt;
    testCase.attempts++;
  }

  /** After one wrong number, the count may go on from it or come back to the true one. */
  private void checkNumber(EnvelopeField field, long number, KnownTestCase testCase) {
    Attempt previous = testCase.latest;
    if (number != testCase.attempts && (previous == null || number != previous.number + 1)) {
      StreamFault fault =
          StreamFault.of(
              StreamRule.ATTEMPT_NUMBER,
              field,
              "the attempt is numbered " + number + ", but should be " + testCase.attempts);
      faults.reportFirstOf(
          fault.message(),
          previous == null ? fault : fault.against(previous.line, "the attempt before"));
    }
  }

  private void checkRetry(EnvelopeField retry, Attempt previous) {
    if (previous.finishedAt == 0) {
      previous.stopJudging();
      faults.reportAbsence(
          StreamFault.of(
                  StreamRule.ATTEMPT_LIFECYCLE,
                  retry,
                  "the attempt starts before the one before it has finished")
              .against(previous.line, "still open"));
    } else if (Boolean.FALSE.equals(previous.willBeRetried)) {
      faults.report(
          StreamFault.of(
                  StreamRule.RETRY_FLAG,
                  retry,
                  "the test case is retried, though willBeRetried was false")
              .against(previous.finishedAt, "the flag"));
    } else if (!previous.hasFailedStep && previous.progress == null) {
      faults.report(
          StreamFault.of(
                  StreamRule.RETRY_AFTER_FAILURE,
                  retry,
                  "the test case is retried, though no step FAILED")
              .against(previous.line, "the attempt before"));
    }
  }

  void finished(EnvelopeField message) {
    LineTimestamp finish = time.stamp(message);
    if (!(ids.resolve(message.get("testCaseStartedId"), Kind.STARTED_TEST_CASE)
        instanceof Attempt attempt)) {
      // It may have been meant for any of them.
      open.forEach(Attempt::stopJudging);
      open.clear();
      return;
    }
    if (attempt.finishedAt > 0) {
      if (attempt.isJudged()) {
        faults.report(
            StreamFault.of(
                    StreamRule.ATTEMPT_LIFECYCLE, message, "the attempt finishes a second time")
                .against(attempt.finishedAt, "its first finish"));
      }
      attempt.stopJudging();
      return;
    }
    open.remove(attempt);
    attempt.finishedAt = message.line();
    attempt.willBeRetried =
        protocol.isAtLeast(RETRY_FLAG_SINCE) ? message.get("willBeRetried").flag() : null;
    Progress progress = requireNonNull(attempt.progress);
    progress.tick(
        finish, message, time.finishesAfterStart("attempt", attempt.start, finish, message));
    if (attempt.isJudged()) {
      progress.timeWentBack().ifPresent(faults::report);
    }
    if (progress.firstUnfinished() < 0) {
      attempt.progress = null;
    } else {
      incomplete.add(attempt);
    }
  }

  /** What is still to come in a run that has not finished is no fault. */
  void finish(List<KnownTestCase> testCases, boolean runFinished) {
    incomplete.stream().filter(Attempt::isJudged).forEach(this::reportUnreportedStep);
    if (!runFinished) {
      return;
    }
    for (Attempt attempt : open) {
      if (attempt.isJudged()) {
        faults.reportAbsence(
            StreamFault.of(
                StreamRule.ATTEMPT_LIFECYCLE, attempt.line, STARTED, "the attempt never finishes"));
      }
    }
    for (KnownTestCase testCase : testCases) {
      Attempt last = testCase.latest;
      if (testCase.unjudged) {
        continue;
      }
      if (last == null) {
        faults.reportAbsence(
            StreamFault.of(
                StreamRule.TEST_CASE_EXECUTED,
                testCase.line,
                "$.testCase",
                "the test case is never attempted"));
      } else if (Boolean.TRUE.equals(last.willBeRetried)) {
        faults.reportAbsence(
            StreamFault.of(
                StreamRule.RETRY_FLAG,
                last.finishedAt,
                FINISHED + ".willBeRetried",
                "a retry is announced, but none follows"));
        testCase.stopJudging();
      }
    }
  }

  private void reportUnreportedStep(Attempt attempt) {
    Progress progress = requireNonNull(attempt.progress);
    int step = progress.firstUnfinished();
    String which = "step " + (step + 1) + " of " + progress.startedAt.length;
    faults.reportAbsence(
        progress.isOpen(step)
            ? StreamFault.of(
                    StreamRule.STEP_LIFECYCLE,
                    attempt.finishedAt,
                    FINISHED,
                    "the attempt finishes, but " + which + " never does")
                .against(progress.startedAt[step], "the step's start")
            : StreamFault.of(
                    StreamRule.STEPS_COMPLETE,
                    attempt.finishedAt,
                    FINISHED,
                    "the attempt finishes without reporting " + which)
                .against(requireNonNull(attempt.testCase).line, "the test case"));
    attempt.stopJudging();
  }
}
