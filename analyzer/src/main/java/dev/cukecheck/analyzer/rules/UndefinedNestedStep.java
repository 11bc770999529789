package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;

/** Code calls a step that matches no definition. */
final class UndefinedNestedStep implements Rule {

  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "undefined-nested-step", Severity.WARNING, "Code calls a step that matches no definition.");
  }

  @Override
  public void check(RuleContext context, Findings findings) {
    var undefined = new LinkedHashMap<NestedStep.Written, ScopeMatches>();
    var defined = new HashSet<NestedStep.Written>();
    for (ScopeMatches scope : context.matches().scopes()) {
      scope
          .nestedCalls()
          .forEach(
              (call, outcome) -> {
                // Glue that no feature loads is not a whole suite, so it can't show that a step is
                // missing.
                if (!scope.isUndefined(call.text().display(), outcome)) {
                  defined.add(call);
                } else if (!scope.scope().features().isEmpty()) {
                  undefined.putIfAbsent(call, scope);
                }
              });
    }
    undefined.keySet().removeAll(defined);

    var nearest = context.shared(NearestDefinitions.class, _ -> new NearestDefinitions());
    undefined.forEach(
        (call, scope) -> {
          String text = call.text().display();
          Finding finding =
              info()
                  .finding(
                      "the nested step `" + text + "` matches no definition",
                      call.span(),
                      "fails when it is reached");
          findings.add(nearest.suggest(finding, text, scope), List.of(), text);
        });
  }
}
