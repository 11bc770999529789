package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.Binding;
import dev.cukecheck.analyzer.matching.Outcome;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A feature step matches no definition. */
final class UndefinedStep extends Rule {
  UndefinedStep() {
    super("undefined-step", Severity.ERROR, "A feature step matches no definition.");
  }

  @Override
  void check(RuleContext context, List<Fault> findings) {
    // With no definitions at all, they are in a language or a place that we did not read.
    if (context.suite().definitions().isEmpty()) {
      return;
    }
    var undefined = new LinkedHashMap<FeatureStep, MissingDefinition>();
    for (ScopeMatches scope : context.matches().scopes()) {
      for (Binding binding : scope.bindings()) {
        FeatureStep step = binding.step();
        if (scope.lacksDefinition(binding.outcome()) && scope.scope().runs(step)) {
          undefined.merge(
              step,
              MissingDefinition.of(PartialText.of(step.text()), binding.outcome(), scope, context),
              MissingDefinition::lessSure);
        }
      }
    }
    if (context.matches().scopes().size() > 1) {
      dropThoseDefinedInAnotherScope(undefined, context);
    }
    var byLine = new LinkedHashMap<Span, Fault>();
    undefined.forEach(
        (step, missing) -> {
          Fault earlier = byLine.get(step.span());
          if (earlier == null || (!earlier.isConfirmed() && missing.gaps().isEmpty())) {
            byLine.put(step.span(), fault(step, missing, context));
          }
        });
    findings.addAll(byLine.values());
  }

  /**
   * Runners that share a feature often pick their scenarios by tags that we can't see. Only where a
   * runner is known to pick a scenario is it no help that one which leaves it out has the step.
   */
  private static void dropThoseDefinedInAnotherScope(
      Map<FeatureStep, MissingDefinition> undefined, RuleContext context) {
    Set<String> texts =
        undefined.keySet().stream().map(FeatureStep::text).collect(Collectors.toSet());
    for (ScopeMatches scope : context.matches().scopes()) {
      for (Binding binding : scope.bindings()) {
        FeatureStep step = binding.step();
        MissingDefinition missing = texts.contains(step.text()) ? undefined.get(step) : null;
        if (missing != null
            && !binding.outcome().isEmpty()
            && !scope.lacksDefinition(binding.outcome())
            && (scope.scope().runs(step)
                || missing.scope().scope().filter().selects(step.span().path(), List.of()))) {
          undefined.remove(step);
        }
      }
    }
  }

  private Fault fault(FeatureStep step, MissingDefinition missing, RuleContext context) {
    Outcome.Refusal refusal = missing.outcome().refusal();
    if (refusal == null && missing.outcome().wrongKeyword().isEmpty()) {
      Finding finding =
          finding("`" + step.text() + "` matches no definition", step.span(), "undefined")
              .withHelp("Define the step, or spare its scenario with --tags.");
      return missing.fault(finding, step.written(), context);
    }
    Finding finding = refusal != null ? refused(step, refusal) : wrongKeyword(step, missing);
    return new Fault(finding, List.of(), step.written())
        .withheldBy(missing.gaps())
        .causedBy(finding.message(), finding.message());
  }

  private Finding refused(FeatureStep step, Outcome.Refusal refusal) {
    Finding finding =
        finding("`" + step.text() + "` " + refusal.reason(), step.span(), "the test fails")
            .withHelp("Make the test state the steps as the feature has them.");
    return refusal.stated() == null
        ? finding
        : finding.withRelated(refusal.stated().span(), "the test has this step");
  }

  private Finding wrongKeyword(FeatureStep step, MissingDefinition missing) {
    StepDefinition other = missing.outcome().wrongKeyword().getFirst();
    String used = name(missing.scope().policy().keywordOf(step));
    String defined = name(other.keyword());
    String message =
        "`%s` is a %s step here, but is defined with %s".formatted(step.text(), used, defined);
    return finding(message, step.span(), "the runner matches keywords")
        .withRelated(other.span(), "only for " + defined + " steps")
        .withHelp(
            "Write the step under %s, or register the definition for %s too."
                .formatted(defined, used));
  }

  private static String name(Keyword keyword) {
    return keyword.name().charAt(0) + keyword.name().substring(1).toLowerCase(Locale.ROOT);
  }
}
