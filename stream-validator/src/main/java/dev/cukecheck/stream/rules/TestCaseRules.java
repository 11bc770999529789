package dev.cukecheck.stream.rules;

import dev.cukecheck.diagnostics.Words;
import dev.cukecheck.stream.rules.Declared.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Test cases against their pickles. */
final class TestCaseRules {
  private final StreamFaults faults;
  private final IdRules ids;
  private final DefinitionRules definitions;
  private final HookRules hooks;
  private final List<KnownTestCase> testCases = new ArrayList<>();

  TestCaseRules(StreamFaults faults, IdRules ids, DefinitionRules definitions, HookRules hooks) {
    this.faults = faults;
    this.ids = ids;
    this.definitions = definitions;
    this.hooks = hooks;
  }

  List<KnownTestCase> all() {
    return testCases;
  }

  void testCase(EnvelopeField message) {
    List<EnvelopeField> steps = message.get("testSteps").items();
    var testCase = new KnownTestCase(message.line(), steps.size());
    testCases.add(testCase);
    ids.declare(message.get("id"), testCase);
    KnownPickle pickle = (KnownPickle) ids.resolve(message.get("pickleId"), Kind.PICKLE);

    var listed = new ArrayList<KnownPickle.@Nullable Step>();
    boolean comparable = message.get("testSteps").size() != null;
    for (int i = 0; i < steps.size(); i++) {
      EnvelopeField step = steps.get(i);
      EnvelopeField pickleStepId = step.get("pickleStepId");
      boolean hasOneOrigin = checkKind(step);
      boolean isPickleStep = hasOneOrigin && pickleStepId.isPresent();
      ids.declare(
          step.get("id"),
          new KnownTestCase.Step(testCase, i, isPickleStep, step.get("stepDefinitionIds").size()));
      comparable &= hasOneOrigin;
      if (isPickleStep) {
        listed.add(pickleStep(pickleStepId, pickle));
        comparable &= listed.getLast() != null;
      }
    }
    boolean matches =
        !comparable || pickle == null || !pickle.trusted || matchesPickle(message, listed, pickle);
    if (!matches) {
      testCase.stopJudging();
    }
    checkBindings(steps, matches ? pickle : null, listed, matches);
  }

  private KnownPickle.@Nullable Step pickleStep(EnvelopeField id, @Nullable KnownPickle pickle) {
    return (KnownPickle.Step)
        (pickle != null && pickle.trusted
            ? ids.resolve(id, Kind.PICKLE_STEP)
            : ids.resolveQuietly(id, Kind.PICKLE_STEP));
  }

  private boolean checkKind(EnvelopeField step) {
    boolean isHook = step.get("hookId").isPresent();
    if (isHook != step.get("pickleStepId").isPresent()) {
      return true;
    }
    if (step.isObject()) {
      String message =
          isHook
              ? "the step has both a hookId and a pickleStepId"
              : "the step has neither a hookId nor a pickleStepId";
      faults.report(StreamFault.of(StreamRule.TEST_STEP_KIND, step, message));
    }
    return false;
  }

  private boolean matchesPickle(
      EnvelopeField testCase, List<KnownPickle.@Nullable Step> listed, KnownPickle pickle) {
    if (listed.equals(pickle.steps)) {
      return true;
    }
    String message;
    if (!pickle.steps.containsAll(listed)) {
      message = "the test case has a step of another pickle";
    } else if (listed.size() != pickle.steps.size()) {
      message =
          "the test case has "
              + Words.count(listed.size(), "pickle step")
              + ", and its pickle "
              + pickle.steps.size();
    } else {
      message = "the test case does not list its pickle's steps once each and in order";
    }
    faults.report(
        StreamFault.of(StreamRule.TEST_CASE_MATCHES_PICKLE, testCase.get("testSteps"), message)
            .against(pickle.line, "the pickle"));
    return false;
  }

  private void checkBindings(
      List<EnvelopeField> steps,
      @Nullable KnownPickle pickle,
      List<KnownPickle.@Nullable Step> listed,
      boolean matches) {
    int passed = 0;
    for (EnvelopeField step : steps) {
      EnvelopeField hookId = step.get("hookId");
      boolean isPickleStep = step.get("pickleStepId").isPresent();
      if (hookId.isPresent() && !isPickleStep) {
        hooks.step(hookId, pickle, passed > 0, passed < listed.size());
        definitions.binding(step, null);
      } else if (isPickleStep && !hookId.isPresent()) {
        definitions.binding(step, matches ? listed.get(passed) : null);
        passed++;
      }
    }
  }
}
