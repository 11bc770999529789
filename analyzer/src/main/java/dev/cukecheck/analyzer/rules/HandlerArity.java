package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.Binding;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.suite.Arity;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Words;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A handler can't take the arguments that the runner passes. */
final class HandlerArity implements Rule {
  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "handler-arity",
        Severity.ERROR,
        "A handler's parameters don't fit its captures plus table or doc string.");
  }

  @Override
  public void check(RuleContext context, Findings findings) {
    var found = new LinkedHashMap<StepDefinition, Finding>();
    for (ScopeMatches scope : context.matches().scopes()) {
      var captureCounts = new HashMap<StepDefinition, Integer>();
      for (StepDefinition definition : scope.scope().glue().definitions()) {
        if (!definition.fromLibrary()
            && !definition.arity().equals(Arity.ANY)
            && scope.matcherOf(definition) instanceof StepMatcher.Exact matcher) {
          matcher.argumentCount().ifPresent(captures -> captureCounts.put(definition, captures));
        }
      }
      checkSteps(scope, captureCounts, found);
      for (StepDefinition definition : scope.scope().glue().definitions()) {
        Integer captures = captureCounts.get(definition);
        if (captures != null && fitsNoStep(definition, captures)) {
          found.putIfAbsent(definition, misfit(definition, captures, ""));
        }
      }
    }
    found.forEach((definition, finding) -> findings.add(finding, List.of(definition)));
  }

  private void checkSteps(
      ScopeMatches scope,
      Map<StepDefinition, Integer> captureCounts,
      Map<StepDefinition, Finding> found) {
    for (Binding binding : scope.bindings()) {
      FeatureStep step = binding.step();
      for (StepDefinition definition : binding.outcome().matching()) {
        Integer captures = captureCounts.get(definition);
        if (captures != null && !definition.arity().accepts(captures + step.attachedArguments())) {
          String attached = step.attachedArguments() == 0 ? "" : " and a table or doc string";
          found.computeIfAbsent(
              definition,
              _ ->
                  misfit(definition, captures, attached)
                      .withRelated(step.span(), "this step fails"));
        }
      }
    }
  }

  private static boolean fitsNoStep(StepDefinition definition, int captures) {
    return !definition.arity().accepts(captures) && !definition.arity().accepts(captures + 1);
  }

  private Finding misfit(StepDefinition definition, int captures, String attached) {
    String message =
        "`%s` passes %s%s, which its handler cannot take"
            .formatted(definition.pattern().display(), Words.count(captures, "capture"), attached);
    return info()
        .finding(message, definition.span(), "takes " + describe(definition.arity()))
        .withHelp(
            "Give the handler one parameter for each capture, and one for a table or doc string.");
  }

  private static String describe(Arity arity) {
    if (arity.max() == Integer.MAX_VALUE) {
      return "at least " + Words.count(arity.min(), "argument");
    }
    return (arity.min() == arity.max() ? "" : arity.min() + " to ")
        + Words.count(arity.max(), "argument");
  }
}
