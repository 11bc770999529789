package dev.cukecheck.stream.rules;

import dev.cukecheck.stream.rules.Declared.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The run as a whole: its start, its finish, and whether its verdict fits its results. */
final class RunRules {
  private final StreamFaults faults;
  private final IdRules ids;
  private final TimeRules time;
  private int startedAt;
  private @Nullable LineTimestamp start;
  private @Nullable EnvelopeField finish;
  private @Nullable StreamFault beforeStart;
  private @Nullable UnsuccessfulResult failedHook;
  private int parseErrorAt;
  private boolean failureExplained;

  RunRules(StreamFaults faults, IdRules ids, TimeRules time) {
    this.faults = faults;
    this.ids = ids;
    this.time = time;
  }

  void parseError(EnvelopeField message) {
    parseErrorAt = parseErrorAt == 0 ? message.line() : parseErrorAt;
    explainFailure();
  }

  void explainFailure() {
    failureExplained = true;
  }

  void hookResult(EnvelopeField field) {
    String status = field.textOrEmpty();
    failureExplained |=
        UnsuccessfulResult.isFailure(status) || UnsuccessfulResult.isUnfinished(status);
    if (failedHook == null && status.equals("FAILED")) {
      failedHook = new UnsuccessfulResult(status, field.line());
    }
  }

  void started(EnvelopeField message) {
    LineTimestamp stamp = time.stamp(message);
    if (startedAt > 0) {
      faults.report(
          StreamFault.of(StreamRule.RUN_ONCE, message, "the run starts a second time")
              .against(startedAt, "its first start"));
      ids.excuse(Kind.TEST_RUN);
      return;
    }
    startedAt = message.line();
    start = stamp;
    ids.declare(message.get("id"), new Declared(Kind.TEST_RUN, startedAt));
    if (beforeStart != null) {
      faults.report(beforeStart.against(startedAt, "the run's start"));
      ids.excuse(Kind.TEST_RUN);
    } else if (finish != null) {
      faults.report(
          StreamFault.of(StreamRule.RUN_COMPLETE, message, "the run starts after it has finished")
              .against(finish.line(), "its finish"));
      ids.excuse(Kind.TEST_RUN);
    }
  }

  void finished(EnvelopeField message) {
    LineTimestamp stamp = time.stamp(message);
    ids.resolve(message.get("testRunStartedId"), Kind.TEST_RUN);
    if (finish != null) {
      faults.report(
          StreamFault.of(StreamRule.RUN_ONCE, message, "the run finishes a second time")
              .against(finish.line(), "its first finish"));
      return;
    }
    finish = message;
    time.finishesAfterStart("run", start, stamp, message);
  }

  /** An attempt, step or run hook starts or finishes. */
  void executed(EnvelopeField message) {
    if (finish != null) {
      faults.reportOnce(
          finish.line(),
          StreamFault.of(StreamRule.INSIDE_RUN, message, "this happens after the run has finished")
              .against(finish.line(), "the run's finish"));
    } else if (startedAt == 0 && beforeStart == null) {
      beforeStart =
          StreamFault.of(StreamRule.INSIDE_RUN, message, "this happens before the run starts");
    }
  }

  boolean hasFinished() {
    return finish != null;
  }

  void finish(List<KnownTestCase> testCases, int lastLine, boolean partial) {
    if (startedAt == 0 && (finish != null || beforeStart != null)) {
      int line = beforeStart != null ? beforeStart.line() : lastLine;
      faults.reportAbsence(
          StreamFault.of(StreamRule.RUN_COMPLETE, line, "$", "the run has no testRunStarted"));
      ids.excuse(Kind.TEST_RUN);
    } else if (finish == null && partial) {
      faults.note("the run has not finished, so nothing that is still open was judged");
    } else if (finish == null && startedAt > 0) {
      faults.reportAbsence(
          StreamFault.of(
                  StreamRule.RUN_COMPLETE,
                  lastLine,
                  "$",
                  "the stream is cut off: it ends before testRunFinished")
              .against(startedAt, "the run's start"));
    } else if (finish == null && parseErrorAt == 0) {
      faults.reportAbsence(
          StreamFault.of(
              StreamRule.RUN_COMPLETE,
              lastLine,
              "$",
              "the stream is cut off: it ends before the run starts"));
    }
    if (finish != null) {
      checkVerdict(finish, testCases);
    }
  }

  private void checkVerdict(EnvelopeField finished, List<KnownTestCase> testCases) {
    UnsuccessfulResult failure = failedHook;
    UnsuccessfulResult unfinished = null;
    for (KnownTestCase testCase : testCases) {
      Attempt last = testCase.latest;
      UnsuccessfulResult worst = last == null ? null : last.worst;
      failureExplained |= worst != null || testCase.unjudged;
      if (last == null || worst == null || Boolean.TRUE.equals(last.willBeRetried)) {
        continue;
      }
      if (UnsuccessfulResult.isFailure(worst.status())) {
        failure = failure == null ? worst : failure;
      } else {
        unfinished = unfinished == null ? worst : unfinished;
      }
    }
    EnvelopeField success = finished.get("success");
    boolean hasException = finished.get("exception").isPresent();
    if (Boolean.FALSE.equals(success.flag())) {
      if (!failureExplained && !hasException && finished.get("message").textOrEmpty().isBlank()) {
        faults.reportAbsence(
            StreamFault.of(
                StreamRule.RUN_FAILURE_EXPLAINED,
                success,
                "the run fails, but nothing in the stream says why"));
      }
    } else if (success.flag() != null) {
      if (failure != null) {
        faults.report(despite(StreamRule.RUN_SUCCESS, success, failure));
      } else if (hasException) {
        faults.report(
            StreamFault.of(
                StreamRule.RUN_SUCCESS, success, "the run claims success, but has an exception"));
      } else if (parseErrorAt > 0) {
        faults.report(
            StreamFault.of(
                    StreamRule.RUN_SUCCESS,
                    success,
                    "the run claims success, but a feature did not parse")
                .against(parseErrorAt, "the parse error"));
      } else if (unfinished != null) {
        faults.report(despite(StreamRule.RUN_SUCCESS_STRICT, success, unfinished));
      }
    }
  }

  private static StreamFault despite(
      StreamRule rule, EnvelopeField success, UnsuccessfulResult outcome) {
    return StreamFault.of(
            rule,
            success,
            "the run claims success, but has a final result that is " + outcome.status())
        .against(outcome.line(), "the result");
  }
}
