package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.List;

/** Two definitions read almost alike and do almost the same. */
final class NearDuplicateStep extends Rule {
  NearDuplicateStep() {
    super(
        "near-duplicate-step",
        Severity.WARNING,
        "Two definitions read almost alike and do almost the same.");
  }

  @Override
  void check(RuleContext context, List<Fault> findings) {
    for (List<StepDefinition> members : context.similarity().nearDuplicates()) {
      var family = new FamilyFinding(info(), context, members);
      Finding finding =
          family
              .finding(
                  family.subject() + " look like one step",
                  "this definition",
                  "reads and acts much like this one")
              .withHelp(family.advice("Keep one of them, or let the wording say how they differ."));
      findings.add(family.fault(finding));
    }
  }
}
