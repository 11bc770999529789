package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.Binding;
import dev.cukecheck.analyzer.matching.CompiledDefinition;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.ScopeSet;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.suite.Arity;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A handler can't take the arguments that the runner passes. */
final class HandlerArity extends Rule {
  /** A step may have both a table and a doc string. */
  private static final int MAX_ATTACHED = 2;

  /** How many arguments a pattern captures in some scopes. */
  private record Counted(ScopeSet scopes, int captures) {}

  HandlerArity() {
    super(
        "handler-arity",
        Severity.ERROR,
        "A handler's parameters don't fit its captures plus table or doc string.");
  }

  @Override
  void check(RuleContext context, List<Fault> findings) {
    var counted = new LinkedHashMap<StepDefinition, List<Counted>>();
    for (CompiledDefinition each : context.matches().compiled()) {
      StepDefinition definition = each.definition();
      if (!definition.fromLibrary()
          && !definition.arity().equals(Arity.ANY)
          && each.matcher() instanceof StepMatcher.Exact exact) {
        exact
            .argumentCount()
            .ifPresent(
                captures ->
                    counted
                        .computeIfAbsent(definition, _ -> new ArrayList<>(1))
                        .add(new Counted(each.scopes(), captures)));
      }
    }
    var found = new LinkedHashMap<StepDefinition, Finding>();
    for (ScopeMatches scope :
        counted.isEmpty() ? List.<ScopeMatches>of() : context.matches().scopes()) {
      scope
          .distinctBindings(scope.scope()::runs)
          .forEach(binding -> checkStep(binding, scope, counted, found));
    }
    counted.forEach(
        (definition, counts) -> {
          for (Counted count : counts) {
            if (definition.arity().max() < count.captures
                || definition.arity().min() > count.captures + MAX_ATTACHED) {
              found.putIfAbsent(definition, misfit(definition, count.captures, 0));
            }
          }
        });
    found.forEach((definition, finding) -> findings.add(new Fault(finding, List.of(definition))));
  }

  private void checkStep(
      Binding binding,
      ScopeMatches scope,
      Map<StepDefinition, List<Counted>> counted,
      Map<StepDefinition, Finding> found) {
    FeatureStep step = binding.step();
    for (StepDefinition definition : binding.outcome().matching()) {
      for (Counted count : counted.getOrDefault(definition, List.of())) {
        if (!definition.arity().accepts(count.captures + step.attachedArguments())
            && count.scopes.contains(scope.matcher().position())
            && scope.scope().runs(step)) {
          found.computeIfAbsent(
              definition,
              _ ->
                  misfit(definition, count.captures, step.attachedArguments())
                      .withRelated(step.span(), "this step fails"));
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
