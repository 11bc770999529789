package dev.cukecheck.analyzer.rules;

import static java.util.stream.Collectors.toSet;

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
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A handler can't take the arguments that the runner passes. */
final class HandlerArity extends Rule {
  /** A step may have both a table and a doc string. */
  private static final int MAX_ATTACHED = 2;

  HandlerArity() {
    super(
        "handler-arity",
        Severity.ERROR,
        "A handler's parameters don't fit its captures plus table or doc string.");
  }

  @Override
  void check(RuleContext context, List<Fault> findings) {
    List<CompiledDefinition> counted =
        context.matches().compiled().stream()
            .filter(
                each ->
                    !each.definition().fromLibrary()
                        && !each.definition().arity().equals(Arity.ANY))
            .toList();
    var captures = new IdentityHashMap<StepMatcher, Integer>();
    for (CompiledDefinition each : counted) {
      if (each.matcher() instanceof StepMatcher.Exact exact) {
        exact.argumentCount().ifPresent(count -> captures.put(exact, count));
      }
    }
    var found = new LinkedHashMap<StepDefinition, Finding>();
    if (!captures.isEmpty()) {
      context.matches().scopes().forEach(scope -> checkSteps(scope, captures, found));
    }
    Set<StepDefinition> called =
        context.matches().scopes().stream()
            .flatMap(scope -> scope.nestedCalls().values().stream())
            .flatMap(outcome -> outcome.matching().stream())
            .collect(toSet());
    for (CompiledDefinition each : counted) {
      Integer count = captures.get(each.matcher());
      Arity arity = each.definition().arity();
      if (count != null && (arity.max() < count || arity.min() > count + MAX_ATTACHED)) {
        // It breaks no run until a step reaches it.
        Severity severity = called.contains(each.definition()) ? Severity.ERROR : Severity.WARNING;
        found.putIfAbsent(
            each.definition(), misfit(each.definition(), count, 0).withSeverity(severity));
      }
    }
    found.forEach((definition, finding) -> findings.add(new Fault(finding, List.of(definition))));
  }

  private void checkSteps(
      ScopeMatches scope,
      IdentityHashMap<StepMatcher, Integer> captures,
      Map<StepDefinition, Finding> found) {
    for (Binding binding : scope.distinctBindings(scope.scope()::runs).toList()) {
      FeatureStep step = binding.step();
      for (StepDefinition definition : binding.outcome().matching()) {
        Integer count = definition.fromLibrary() ? null : captures.get(scope.matcherOf(definition));
        if (count != null
            && !definition.arity().accepts(count + step.attachedArguments())
            && scope.scope().runs(step)
            && !found.containsKey(definition)) {
          Finding finding = misfit(definition, count, step.attachedArguments());
          found.put(definition, finding.withRelated(step.span(), "this step fails"));
        }
      }
    }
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
    return finding(message, definition.span(), "takes " + describe(definition.arity()))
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
