package dev.cukecheck.stream.rules;

import dev.cukecheck.stream.rules.Declared.Kind;
import io.cucumber.tagexpressions.Expression;
import io.cucumber.tagexpressions.TagExpressionException;
import io.cucumber.tagexpressions.TagExpressionParser;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hooks as the steps of a test case. */
final class HookRules {
  private final StreamFaults faults;
  private final IdRules ids;
  private final Map<String, Optional<Expression>> expressions = new HashMap<>();

  HookRules(StreamFaults faults, IdRules ids) {
    this.faults = faults;
    this.ids = ids;
  }

  void hook(EnvelopeField hook) {
    ids.declare(
        hook.get("id"),
        new KnownHook(
            hook.line(), hook.get("type").textOrEmpty(), hook.get("tagExpression").textOrEmpty()));
  }

  /** Checks one hook step, given whether pickle steps stand before it and after it. */
  void step(
      EnvelopeField hookId,
      @Nullable KnownPickle pickle,
      boolean followsSteps,
      boolean precedesSteps) {
    if (!(ids.resolve(hookId, Kind.HOOK) instanceof KnownHook hook)) {
      return;
    }
    if (hook.isBeforeRun() || hook.isAfterRun()) {
      report(
          StreamRule.RUN_HOOK_AS_STEP,
          hookId,
          hook,
          "a hook of type " + hook.type + " is listed as a test step");
    } else if (followsSteps && hook.type.equals("BEFORE_TEST_CASE")) {
      report(
          StreamRule.HOOK_TYPE_FITS, hookId, hook, "a BEFORE_TEST_CASE hook follows a pickle step");
    } else if (precedesSteps && hook.type.equals("AFTER_TEST_CASE")) {
      report(
          StreamRule.HOOK_TYPE_FITS,
          hookId,
          hook,
          "an AFTER_TEST_CASE hook precedes a pickle step");
    }
    if (pickle != null && pickle.trusted && rejects(hook.tagExpression, pickle.tags)) {
      String tags =
          pickle.tags.isEmpty()
              ? "no tags"
              : "the tags " + StreamFault.quote(String.join(" ", pickle.tags));
      report(
          StreamRule.HOOK_TAGS_MATCH,
          hookId,
          hook,
          "the hook is for "
              + StreamFault.quote(hook.tagExpression)
              + ", but the pickle has "
              + tags);
    }
  }

  private void report(StreamRule rule, EnvelopeField hookId, KnownHook hook, String message) {
    faults.reportFirstOf(
        hook.line, StreamFault.of(rule, hookId, message).against(hook.line, "the hook"));
  }

  private boolean rejects(String expression, List<String> tags) {
    try {
      return !expression.isBlank()
          && expressions
              .computeIfAbsent(expression, HookRules::parse)
              .filter(parsed -> !parsed.evaluate(tags))
              .isPresent();
    } catch (StackOverflowError _) {
      return false;
    }
  }

  private static Optional<Expression> parse(String expression) {
    try {
      return Optional.of(TagExpressionParser.parse(expression));
    } catch (TagExpressionException _) {
      return Optional.empty();
    }
  }
}
