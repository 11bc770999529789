package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Severity;
import java.util.List;

/** Two patterns differ only in what a reader can't see. */
final class NormalizedMatcher extends Rule {
  NormalizedMatcher() {
    super(
        "normalized-matcher",
        Severity.ERROR,
        "Two patterns differ only in spacing, Unicode form or capture names.");
  }

  @Override
  void check(RuleContext context, List<Fault> findings) {
    for (List<StepDefinition> members : context.similarity().respelledPatterns()) {
      var family = new FamilyFinding(info(), context, members);
      String message = family.subject() + " differ only in spacing, Unicode form or capture names";
      findings.add(
          family.fault(
              family
                  .finding(message, "one spelling", "another")
                  .withSeverity(family.severity(scope -> !scope.policy().picksAmongEquals()))
                  .withHelp("Keep one of them, and spell its steps the same way.")));
    }
  }
}
