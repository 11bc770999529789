package dev.cukecheck.stream.rules;

import dev.cukecheck.stream.rules.Declared.Kind;

/** Hands each message to the rules that follow it. */
final class MessageRules {
  private final ProtocolRules protocol;
  private final IdRules ids;
  private final DocumentRules documents;
  private final PickleRules pickles;
  private final DefinitionRules definitions;
  private final HookRules hooks;
  private final TestCaseRules testCases;
  private final RunRules run;
  private final RunHookRules runHooks;
  private final AttemptRules attempts;
  private final StepRules steps;
  private final AttachmentRules attachments;

  MessageRules(StreamFaults faults, ProtocolRules protocol) {
    this.protocol = protocol;
    var time = new TimeRules(faults);
    ids = new IdRules(faults);
    documents = new DocumentRules(faults, ids, protocol);
    pickles = new PickleRules(faults, ids);
    definitions = new DefinitionRules(faults, ids);
    hooks = new HookRules(faults, ids);
    testCases = new TestCaseRules(faults, ids, definitions, hooks);
    run = new RunRules(faults, ids, time);
    runHooks = new RunHookRules(faults, ids, time, run);
    attempts = new AttemptRules(faults, ids, time, protocol);
    steps = new StepRules(faults, ids, time, definitions);
    attachments = new AttachmentRules(faults, ids, time, protocol);
  }

  /**
   * Checks one message.
   *
   * @param wellFormed whether it has all that its schema asks for; if not, it is not compared whole
   */
  void check(String type, EnvelopeField message, boolean wellFormed, PreparedLine examined) {
    switch (type) {
      case "source" -> documents.source(message, wellFormed, examined.parsedSource());
      case "gherkinDocument" -> documents.document(message, wellFormed);
      case "pickle" -> pickles.pickle(message, wellFormed);
      case "parseError" -> run.parseError(message);
      case "undefinedParameterType" -> run.explainFailure();
      case "parameterType" -> definitions.parameterType(message);
      case "stepDefinition" -> definitions.stepDefinition(message);
      case "suggestion" -> definitions.suggestion(message);
      case "hook" -> hooks.hook(message);
      case "testCase" -> {
        ids.resolve(message.get("testRunStartedId"), Kind.TEST_RUN);
        testCases.testCase(message);
      }
      case "testRunStarted" -> run.started(message);
      case "testRunFinished" -> run.finished(message);
      case "attachment" -> attachments.embedded(message, examined.notBase64());
      case "externalAttachment" -> attachments.external(message);
      default -> checkExecution(type, message);
    }
  }

  private void checkExecution(String type, EnvelopeField message) {
    switch (type) {
      case "testRunHookStarted" -> runHooks.started(message);
      case "testRunHookFinished" -> runHooks.finished(message);
      case "testCaseStarted" -> {
        runHooks.attemptStarted(message);
        attempts.started(message);
      }
      case "testCaseFinished" -> attempts.finished(message);
      case "testStepStarted" -> steps.started(message);
      case "testStepFinished" -> steps.finished(message);
      default -> {
        return;
      }
    }
    run.executed(message);
  }

  void finish(int lastLine, boolean partial) {
    if (protocol.isParserOnly()) {
      if (!documents.sawAny()) {
        // A parser can be asked for its pickles alone.
        ids.excuse(Kind.SCENARIO);
      }
      ids.finish();
      return;
    }
    if (run.hasFinished()) {
      runHooks.finish();
      documents.finish();
    }
    attempts.finish(testCases.all(), run.hasFinished());
    definitions.finish();
    run.finish(testCases.all(), lastLine, partial);
    ids.finish();
  }
}
