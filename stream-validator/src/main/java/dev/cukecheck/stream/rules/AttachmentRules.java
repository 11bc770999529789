package dev.cukecheck.stream.rules;

import dev.cukecheck.stream.rules.Declared.Kind;
import java.util.Optional;

/** Attachments, embedded and external. */
final class AttachmentRules {
  /** Before this version, a run hook's attachment could name only the run. */
  private static final int RUN_HOOK_ID_SINCE = 28;

  private final StreamFaults faults;
  private final IdRules ids;
  private final TimeRules time;
  private final ProtocolRules protocol;

  AttachmentRules(StreamFaults faults, IdRules ids, TimeRules time, ProtocolRules protocol) {
    this.faults = faults;
    this.ids = ids;
    this.time = time;
    this.protocol = protocol;
  }

  void embedded(EnvelopeField attachment, Optional<String> notBase64) {
    if (notBase64.isPresent() && attachment.get("contentEncoding").textOrEmpty().equals("BASE64")) {
      faults.report(
          StreamFault.of(
              StreamRule.ATTACHMENT_BASE64,
              attachment.get("body"),
              "the body is not Base64: " + notBase64.get()));
    }
    checkOwner(attachment);
  }

  void external(EnvelopeField attachment) {
    EnvelopeField url = attachment.get("url");
    if (url.text() != null && url.textOrEmpty().isBlank()) {
      faults.report(StreamFault.of(StreamRule.EXTERNAL_ATTACHMENT_URL, url, "the url is blank"));
    }
    checkOwner(attachment);
  }

  private void checkOwner(EnvelopeField attachment) {
    time.stamp(attachment);
    EnvelopeField runId = attachment.get("testRunStartedId");
    EnvelopeField hookId = attachment.get("testRunHookStartedId");
    EnvelopeField attemptId = attachment.get("testCaseStartedId");
    EnvelopeField stepId = attachment.get("testStepId");
    ids.resolve(runId, Kind.TEST_RUN);
    if (hookId.isPresent() && (attemptId.isPresent() || stepId.isPresent())) {
      faults.report(
          StreamFault.of(
              StreamRule.ATTACHMENT_TARGET,
              hookId,
              "the attachment names both a run hook and a test case's step"));
    } else if (hookId.isPresent()) {
      checkRunHook(hookId);
    } else {
      checkStep(attemptId, stepId);
      boolean ownedByRun = runId.isPresent() && !protocol.isAtLeast(RUN_HOOK_ID_SINCE);
      if (!(attemptId.isPresent() && stepId.isPresent()) && !ownedByRun) {
        faults.report(
            StreamFault.of(
                StreamRule.ATTACHMENT_HAS_OWNER,
                attachment,
                "the attachment names neither an attempt and its step, nor a run hook"));
      }
    }
  }

  private void checkRunHook(EnvelopeField hookId) {
    if (ids.resolve(hookId, Kind.STARTED_RUN_HOOK) instanceof StartedRunHook hook
        && hook.finishedAt > 0) {
      faults.report(
          StreamFault.of(
                  StreamRule.ATTACHMENT_TARGET,
                  hookId,
                  "the attachment arrives after its run hook has finished")
              .against(hook.finishedAt, "the hook's finish"));
    }
  }

  private void checkStep(EnvelopeField attemptId, EnvelopeField stepId) {
    Attempt attempt = (Attempt) ids.resolve(attemptId, Kind.STARTED_TEST_CASE);
    if (attemptId.isPresent() && (attempt == null || !attempt.isJudged())) {
      return;
    }
    if (!(ids.resolve(stepId, Kind.TEST_STEP) instanceof KnownTestCase.Step step)
        || attempt == null) {
      return;
    }
    Progress progress = attempt.progress;
    if (!step.testCase.equals(attempt.testCase)) {
      faults.report(
          misplaced(stepId, "names a step that is not of its attempt's test case")
              .against(step.line, "the step's test case"));
    } else if (progress == null) {
      faults.report(
          misplaced(stepId, "arrives after its attempt has finished")
              .against(attempt.finishedAt, "the attempt's finish"));
    } else if (progress.finishedAt[step.index] > 0) {
      faults.report(
          misplaced(stepId, "arrives after its step has finished")
              .against(progress.finishedAt[step.index], "the step's finish"));
    } else if (progress.startedAt[step.index] == 0) {
      // If the start never comes, that is the fault.
      progress.earlyAttachments.putIfAbsent(
          step.index, misplaced(stepId, "arrives before its step starts"));
    }
  }

  private static StreamFault misplaced(EnvelopeField stepId, String how) {
    return StreamFault.of(StreamRule.ATTACHMENT_TARGET, stepId, "the attachment " + how);
  }
}
