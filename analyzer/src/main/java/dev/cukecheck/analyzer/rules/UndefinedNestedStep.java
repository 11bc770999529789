package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.Outcome;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Code calls a step that matches no definition. */
final class UndefinedNestedStep extends Rule {
  UndefinedNestedStep() {
    super("undefined-nested-step", Severity.ERROR, "Code calls a step that matches no definition.");
  }

  @Override
  void check(RuleContext context, List<Fault> findings) {
    var undefined = new LinkedHashMap<NestedStep, MissingDefinition>();
    var defined = new HashSet<NestedStep>();
    for (ScopeMatches scope : context.matches().scopes()) {
      for (Map.Entry<NestedStep, Outcome> call : scope.nestedCalls().entrySet()) {
        if (!scope.lacksDefinition(call.getValue())) {
          defined.add(call.getKey());
        } else if (!scope.scope().features().isEmpty()) {
          // Glue that no feature loads is not a whole suite, so it can't show that a step is
          // missing.
          var missing = MissingDefinition.of(call.getKey().text(), call.getValue(), scope, context);
          undefined.merge(call.getKey(), missing, MissingDefinition::lessSure);
        }
      }
    }
    undefined.keySet().removeAll(defined);
    undefined.forEach(
        (call, missing) -> {
          String text = call.text().display();
          String message = "the nested step `" + text + "` matches no definition";
          Finding finding =
              finding(message, call.span(), "fails when it is reached")
                  .withHelp("Correct the text, or define the step.");
          findings.add(missing.fault(finding, text, context));
        });
  }
}
