package dev.cukecheck.stream;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.diagnostics.Finding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExecutionRulesTest {
  private static final String STATUS = "/testStepResult/status";

  private final Edit stream = Edit.of("minimal").timeless();
  private final Edit retries = Edit.of("retry").timeless();
  private final Edit twoSteps = Edit.of("hooks-conditional").timeless();
  private final Edit runHooks = Edit.of("global-hooks-attachments").timeless();

  @ParameterizedTest
  @ValueSource(strings = {"UNDEFINED", "AMBIGUOUS"})
  void aStatusNeedsItsNumberOfDefinitions(String status) {
    stream
        .setText("testStepFinished", STATUS, status)
        .set("testRunFinished", "/success", "false")
        .breaks("status-matches-definitions");
  }

  @Test
  void aRunHookFinishesOnce() {
    runHooks.copy().remove("testRunHookFinished").breaks("run-hook-lifecycle");
    runHooks.copy().repeat("testRunHookFinished").breaks("run-hook-lifecycle");
  }

  @Test
  void runHooksEncloseTheAttemptsOfTheirWorker() {
    runHooks.copy().setText("hook#1", "/type", "BEFORE_TEST_RUN").breaks("run-hook-order");
    runHooks.setText("hook", "/type", "AFTER_TEST_RUN").breaks("run-hook-order");
    runHooks.setText("testCaseStarted", "/workerId", "other").isClean();
  }

  @Test
  void attemptsCountFromZero() {
    stream.set("testCaseStarted", "/attempt", "1").breaks("attempt-number");
    stream.set("testCaseStarted", "/attempt", "-1").breaks("attempt-number");
    retries.set("testCaseStarted#4", "/attempt", "2").breaks("attempt-number");
  }

  @Test
  void anAttemptFinishesOnceAndBeforeItsRetry() {
    stream.copy().remove("testCaseFinished").breaks("attempt-lifecycle");
    stream.copy().repeat("testCaseFinished").breaks("attempt-lifecycle");
    retries.moveBefore("testCaseStarted#2", "testCaseFinished#1").breaks("attempt-lifecycle");
  }

  @Test
  void attemptsOfDifferentTestCasesMayInterleave() {
    twoSteps
        .moveBefore("testCaseStarted#1", "testStepFinished")
        .moveBefore("testStepStarted#2", "testStepFinished")
        .isClean();
  }

  @Test
  void theRetryFlagTellsTheTruth() {
    retries.set("testCaseFinished#1", "/willBeRetried", "false").breaks("retry-flag");
    stream.set("testCaseFinished", "/willBeRetried", "true").breaks("retry-flag");
  }

  @Test
  void onlyAFailureIsRetried() {
    retries.setText("testStepFinished#1", STATUS, "PASSED").breaks("retry-after-failure");
  }

  @Test
  void aTestCaseIsAttempted() {
    stream
        .remove("testCaseStarted", "testStepStarted", "testStepFinished", "testCaseFinished")
        .breaks("test-case-executed");
  }

  @Test
  void aStepStartsAndFinishesOnceInItsOwnOpenAttempt() {
    twoSteps.copy().repeat("testStepStarted").breaks("step-lifecycle");
    twoSteps.copy().repeat("testStepFinished").breaks("step-lifecycle");
    twoSteps.copy().remove("testStepStarted").breaks("step-lifecycle");
    twoSteps.copy().remove("testStepFinished").breaks("step-lifecycle");
    twoSteps.copy().moveBefore("testCaseFinished", "testStepStarted#1").breaks("step-lifecycle");
    twoSteps.copy().setText("testStepStarted", "/testStepId", "25").breaks("step-lifecycle");
  }

  @Test
  void stepsRunSinglyAndInOrder() {
    twoSteps.moveBefore("testStepStarted#1", "testStepFinished").breaks("step-order");
    Edit.of("hooks-conditional")
        .timeless()
        .moveBefore("testStepStarted#1", "testStepStarted")
        .moveBefore("testStepFinished#1", "testStepStarted#1")
        .breaks("step-order");
  }

  @Test
  void anAttemptReportsEveryStep() {
    twoSteps.remove("testStepStarted#1", "testStepFinished#1").breaks("steps-complete");
  }

  @Test
  void nothingIsExecutedAfterAFailure() {
    twoSteps.setText("testStepFinished#1", STATUS, "PASSED").breaks("skip-after-failure");
  }

  @Test
  void anAttachmentArrivesWhileItsOneOwnerIsOpen() {
    Edit steps = Edit.of("attachments");

    steps.copy().moveBefore("attachment", "testStepStarted").breaks("attachment-target");
    steps.copy().moveBefore("attachment", "testCaseFinished").breaks("attachment-target");
    withExternalAttachment("a.png")
        .moveBefore("externalAttachment", "testRunFinished")
        .breaks("attachment-target");
    runHooks.copy().moveBefore("attachment", "testCase").breaks("attachment-target");
    runHooks.copy().setText("attachment", "/testStepId", "10").breaks("attachment-target");
  }

  @Test
  void anAttachmentNamesItsOwner() {
    Edit.of("attachments").unset("attachment", "/testStepId").breaks("attachment-has-owner");
  }

  @Test
  void aBase64BodyDecodes() {
    runHooks.setText("attachment", "/contentEncoding", "BASE64").breaks("attachment-base64");
    runHooks.setText("attachment", "/body", "aGk=").isClean();
  }

  @Test
  void anExternalAttachmentHasAUrl() {
    withExternalAttachment(" ").breaks("external-attachment-url");
    withExternalAttachment("a.png").isClean();
  }

  private Edit withExternalAttachment(String url) {
    return stream
        .copy()
        .insertBefore(
            "testStepFinished",
            "{'externalAttachment':{'url':'%s','mediaType':'image/png','testCaseStartedId':'8','testStepId':'7'}}"
                .formatted(url));
  }

  @Test
  void secondsWrittenAsTextAreStillJudged() {
    stream
        .setText("meta", "/protocolVersion", "13.2.1")
        .setText("testStepFinished", "/timestamp/seconds", "0");

    assertThat(stream.validate().errors())
        .extracting(Finding::rule)
        .containsExactly("finish-after-start");
  }

  @Test
  void timesAreInRange() {
    stream
        .copy()
        .set("testStepStarted", "/timestamp/nanos", "1" + "0".repeat(20))
        .breaks("time-range");

    stream.copy().set("testStepStarted", "/timestamp/nanos", "1000000000").breaks("time-range");
    stream
        .copy()
        .set("testStepFinished", "/testStepResult/duration/seconds", "-1")
        .breaks("time-range");
    runHooks.set("testRunHookFinished", "/result/duration/nanos", "-1").breaks("time-range");
  }

  @ParameterizedTest
  @ValueSource(strings = {"testStep", "testCase", "testRunHook", "testRun"})
  void nothingFinishesBeforeItStarts(String thing) {
    runHooks.copy().set(thing + "Finished", "/timestamp/seconds", "0").breaks("finish-after-start");
    runHooks.copy().set(thing + "Started", "/timestamp/seconds", "2").breaks("finish-after-start");
  }

  @Test
  void timeDoesNotGoBackInAnAttempt() {
    stream.set("testStepStarted", "/timestamp/seconds", "0").breaks("time-in-attempt");
  }
}
