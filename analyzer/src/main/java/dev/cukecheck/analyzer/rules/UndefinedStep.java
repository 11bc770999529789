package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.Binding;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.TagFilter;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Span;
import io.cucumber.tagexpressions.Expression;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A feature step matches no definition. */
final class UndefinedStep implements Rule {

  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "undefined-step", Severity.WARNING, "A feature step matches no definition.");
  }

  @Override
  public void check(RuleContext context, Findings findings) {
    Expression checked = TagFilter.require(context.settings().tags().orElse(""));
    // With no definitions at all, they are in a language or a place that we did not read.
    if (context.suite().definitions().isEmpty()) {
      return;
    }
    var undefined = new LinkedHashMap<FeatureStep, ScopeMatches>();
    for (ScopeMatches scope : context.matches().scopes()) {
      for (Binding binding : scope.bindings()) {
        if (scope.isUndefined(binding.step().text(), binding.outcome())
            && checked.evaluate(binding.step().tags())) {
          undefined.putIfAbsent(binding.step(), scope);
        }
      }
    }
    dropThoseDefinedInAnotherScope(undefined, context);

    var nearest = context.shared(NearestDefinitions.class, _ -> new NearestDefinitions());
    var lines = new HashSet<Span>();
    undefined.forEach(
        (step, scope) -> {
          if (lines.add(step.span())) {
            Finding finding =
                info()
                    .finding(
                        "`" + step.text() + "` matches no definition", step.span(), "undefined");
            findings.add(nearest.suggest(finding, step.text(), scope), List.of(), step.written());
          }
        });
  }

  /** Runners that share a feature often pick their scenarios by tags that we can't see. */
  private static void dropThoseDefinedInAnotherScope(
      Map<FeatureStep, ScopeMatches> undefined, RuleContext context) {
    Set<String> texts =
        undefined.keySet().stream().map(FeatureStep::text).collect(Collectors.toSet());
    for (ScopeMatches scope : context.matches().scopes()) {
      for (Binding binding : scope.bindings()) {
        String text = binding.step().text();
        if (texts.contains(text) && !scope.isUndefined(text, binding.outcome())) {
          undefined.remove(binding.step());
        }
      }
    }
  }
}
