package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Severity;
import java.util.List;

/** No step uses a definition. */
final class UnusedDefinition implements Rule {

  @Override
  public RuleInfo info() {
    return new RuleInfo("unused-definition", Severity.WARNING, "No step uses a definition.");
  }

  @Override
  public void check(RuleContext context, Findings findings) {
    for (StepDefinition definition : context.suite().definitions()) {
      if (!definition.fromLibrary() && context.matches().usage().isUnused(definition)) {
        findings.add(
            info()
                .finding(
                    "`" + definition.pattern().display() + "` is never used",
                    definition.span(),
                    "no step runs this")
                .withHelp("Delete it, or write the scenario that needs it."),
            List.of(definition));
      }
    }
  }
}
