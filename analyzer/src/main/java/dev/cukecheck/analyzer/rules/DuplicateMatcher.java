package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.List;

/** Two definitions have the same pattern. */
final class DuplicateMatcher implements Rule {
  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "duplicate-matcher", Severity.ERROR, "Two definitions have the same pattern.");
  }

  @Override
  public void check(RuleContext context, Findings findings) {
    for (List<StepDefinition> members : context.similarity().equalPatterns()) {
      StepDefinition first = members.getFirst();
      String times = members.size() == 2 ? "twice" : members.size() + " times";
      Finding finding =
          new FamilyFinding(info(), context, members)
              .finding(
                  FamilyFinding.quoted(first) + " is defined " + times,
                  one ->
                      one.equals(first)
                          ? "defined here"
                          : one.fromLibrary() ? "and by this library" : "and again here");
      findings.add(finding.withHelp("Keep one of them, or word them differently."), members);
    }
  }
}
