package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.Binding;
import dev.cukecheck.analyzer.matching.CompiledDefinition;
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
  /** A step may have both a table and a doc string. */
  private static final int MAX_ATTACHED = 2;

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
      checkSteps(scope, found);
    }
    for (CompiledDefinition each : context.matches().compiled()) {
      StepDefinition definition = each.definition();
      if (isCounted(definition)) {
        int captures = captures(each.matcher());
        Arity arity = definition.arity();
        if (captures >= 0 && (arity.max() < captures || arity.min() > captures + MAX_ATTACHED)) {
          found.putIfAbsent(definition, misfit(definition, captures, 0));
        }
      }
    }
    found.forEach((definition, finding) -> findings.add(finding, List.of(definition)));
  }

  private void checkSteps(ScopeMatches scope, Map<StepDefinition, Finding> found) {
    var captureCounts = new HashMap<StepDefinition, Integer>();
    for (Binding binding : scope.bindings()) {
      FeatureStep step = binding.step();
      for (StepDefinition definition : binding.outcome().matching()) {
        int captures =
            isCounted(definition)
                ? captureCounts.computeIfAbsent(
                    definition, _ -> captures(scope.matcherOf(definition)))
                : -1;
        if (captures >= 0
            && !definition.arity().accepts(captures + step.attachedArguments())
            && scope.scope().runs(step)) {
          found.computeIfAbsent(
              definition,
              _ ->
                  misfit(definition, captures, step.attachedArguments())
                      .withRelated(step.span(), "this step fails"));
        }
      }
    }
  }

  private static boolean isCounted(StepDefinition definition) {
    return !definition.fromLibrary() && !definition.arity().equals(Arity.ANY);
  }

  /** How many arguments the pattern captures; -1 if that is not known. */
  private static int captures(StepMatcher matcher) {
    return matcher instanceof StepMatcher.Exact exact ? exact.argumentCount().orElse(-1) : -1;
  }

  private Finding misfit(StepDefinition definition, int captures, int attached) {
    String message =
        "`%s` passes %s%s, which its handler cannot take"
            .formatted(
                definition.pattern().display(),
                Words.count(captures, "capture"),
                switch (attached) {
                  case 0 -> "";
                  case 1 -> " and a table or doc string";
                  default -> ", a table and a doc string";
                });
    return info()
        .finding(message, definition.span(), "takes " + describe(definition.arity()))
        .withHelp("Give the handler one parameter for each capture, table and doc string.");
  }

  private static String describe(Arity arity) {
    if (arity.max() == Integer.MAX_VALUE) {
      return "at least " + Words.count(arity.min(), "argument");
    }
    return (arity.min() == arity.max() ? "" : arity.min() + " to ")
        + Words.count(arity.max(), "argument");
  }
}
