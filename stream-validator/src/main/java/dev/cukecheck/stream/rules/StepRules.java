package dev.cukecheck.stream.rules;

import static java.util.Objects.requireNonNull;

import dev.cukecheck.stream.rules.Declared.Kind;
import org.jspecify.annotations.Nullable;

/** The steps of an attempt. After one fault in a test case's events, the rest are not judged. */
final class StepRules {

  private final StreamFaults faults;
  private final IdRules ids;
  private final TimeRules time;
  private final DefinitionRules definitions;

  StepRules(StreamFaults faults, IdRules ids, TimeRules time, DefinitionRules definitions) {
    this.faults = faults;
    this.ids = ids;
    this.time = time;
    this.definitions = definitions;
  }

  void started(EnvelopeField message) {
    LineTimestamp start = time.stamp(message);
    Attempt attempt = attempt(message);
    KnownTestCase.Step step = stepInOpenAttempt(message, attempt);
    if (attempt == null || step == null) {
      return;
    }
    Progress progress = requireNonNull(attempt.progress);
    int previous = progress.current;
    if (progress.startedAt[step.index] > 0) {
      stopJudging(
          attempt,
          StreamFault.of(StreamRule.STEP_LIFECYCLE, message, "the step starts a second time")
              .against(progress.startedAt[step.index], "its first start"));
      return;
    }
    if (step.index < previous) {
      stopJudging(
          attempt,
          StreamFault.of(
                  StreamRule.STEP_ORDER,
                  message,
                  "step " + (step.index + 1) + " starts after step " + (previous + 1))
              .against(progress.startedAt[previous], "the later step"));
      return;
    }
    if (previous >= 0 && progress.isOpen(previous) && progress.overlap == null) {
      progress.overlap =
          StreamFault.of(
                  StreamRule.STEP_ORDER,
                  message,
                  "the step starts before the one before it has finished")
              .against(progress.startedAt[previous], "still running");
    }
    StreamFault earlyAttachment = progress.earlyAttachments.get(step.index);
    if (earlyAttachment != null) {
      faults.report(earlyAttachment.against(message.line(), "the step's start"));
    }
    progress.startedAt[step.index] = message.line();
    progress.current = step.index;
    progress.currentStart = start;
    progress.tick(start, message, true);
  }

  void finished(EnvelopeField message) {
    LineTimestamp finish = time.stamp(message);
    EnvelopeField result = message.get("testStepResult");
    EnvelopeField status = result.get("status");
    time.duration(result);
    Attempt attempt = attempt(message);
    KnownTestCase.Step step = stepInOpenAttempt(message, attempt);
    if (attempt == null) {
      return;
    }
    attempt.record(status.textOrEmpty(), message.line());
    if (step == null) {
      return;
    }
    Progress progress = requireNonNull(attempt.progress);
    if (progress.finishedAt[step.index] > 0) {
      stopJudging(
          attempt,
          StreamFault.of(StreamRule.STEP_LIFECYCLE, message, "the step finishes a second time")
              .against(progress.finishedAt[step.index], "its first finish"));
    } else if (progress.startedAt[step.index] == 0) {
      attempt.stopJudging();
      faults.reportAbsence(
          StreamFault.of(
                  StreamRule.STEP_LIFECYCLE, message, "the step finishes without having started")
              .against(attempt.line, "the attempt"));
    } else if (step.index != progress.current) {
      stopJudging(attempt, requireNonNull(progress.overlap));
    } else {
      progress.finishedAt[step.index] = message.line();
      progress.tick(
          finish, message, time.finishesAfterStart("step", progress.currentStart, finish, message));
      if (definitions.allows(step, status)) {
        checkSkipping(attempt, progress, step, status);
      }
    }
  }

  private void checkSkipping(
      Attempt attempt, Progress progress, KnownTestCase.Step step, EnvelopeField field) {
    String status = field.textOrEmpty();
    UnsuccessfulResult stopped = progress.stopped;
    if (stopped != null && step.isPickleStep && UnsuccessfulResult.isExecuted(status)) {
      faults.reportOnce(
          attempt,
          StreamFault.of(
                  StreamRule.SKIP_AFTER_FAILURE,
                  field,
                  "the step is " + status + " after one that was " + stopped.status())
              .against(stopped.line(), "the earlier result"));
    } else if (stopped == null
        && (status.equals("SKIPPED")
            || status.equals("UNKNOWN")
            || UnsuccessfulResult.isFailure(status)
            || UnsuccessfulResult.isUnfinished(status))) {
      progress.stopped = new UnsuccessfulResult(status, field.line());
    }
  }

  private @Nullable Attempt attempt(EnvelopeField message) {
    return (Attempt) ids.resolve(message.get("testCaseStartedId"), Kind.STARTED_TEST_CASE);
  }

  /**
   * The step that an event is about, if the attempt is still judged, open, and of its test case.
   */
  private KnownTestCase.@Nullable Step stepInOpenAttempt(
      EnvelopeField message, @Nullable Attempt attempt) {
    EnvelopeField id = message.get("testStepId");
    if (attempt == null || !attempt.isJudged()) {
      Declared step = ids.resolveQuietly(id, Kind.TEST_STEP);
      if (step != null) {
        step.stopJudging();
      }
      return null;
    }
    if (!(ids.resolve(id, Kind.TEST_STEP) instanceof KnownTestCase.Step step)) {
      attempt.stopJudging();
    } else if (!step.testCase.equals(attempt.testCase)) {
      stopJudging(
          attempt,
          StreamFault.of(
                  StreamRule.STEP_LIFECYCLE, id, "the step is not of the attempt's test case")
              .against(step.line, "the step's test case"));
      step.stopJudging();
    } else if (attempt.finishedAt > 0) {
      stopJudging(
          attempt,
          StreamFault.of(
                  StreamRule.STEP_LIFECYCLE,
                  message,
                  "the step is reported after its attempt has finished")
              .against(attempt.finishedAt, "the attempt's finish"));
    } else {
      return step;
    }
    return null;
  }

  private void stopJudging(Attempt attempt, StreamFault fault) {
    attempt.stopJudging();
    faults.report(fault);
  }
}
