package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Severity;
import java.text.Normalizer;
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
      if (areAliases(members)) {
        continue;
      }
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

  /** One handler may take both a colon and its full-width form, and no text matches the two. */
  private static boolean areAliases(List<StepDefinition> members) {
    return members.stream().allMatch(one -> one.handler().isPresent())
        && members.stream()
                .map(
                    one ->
                        List.of(
                            one.handler().map(Handler::span),
                            Normalizer.normalize(one.pattern().display(), Normalizer.Form.NFKC)))
                .distinct()
                .count()
            == 1;
  }
}
