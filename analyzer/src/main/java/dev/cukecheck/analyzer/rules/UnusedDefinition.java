package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.Usage;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/** No step uses a definition. */
final class UnusedDefinition extends Rule {
  UnusedDefinition() {
    super("unused-definition", Severity.WARNING, "No step uses a definition.");
  }

  @Override
  void check(RuleContext context, List<Fault> findings) {
    Usage usage = context.matches().usage();
    var reported = new HashSet<Object>();
    for (StepDefinition definition : context.suite().definitions()) {
      if (!definition.fromLibrary()
          && usage.lacksUse(definition)
          && reported.add(definition.origin())) {
        List<Gap> gaps =
            usage.isUnused(definition)
                ? context.implausible.gapIfUnusedIsMisread(definition)
                : usage.gapsHidingUseOf(definition);
        findings.add(new Fault(finding(definition, usage), List.of(definition)).withheldBy(gaps));
      }
    }
  }

  private Finding finding(StepDefinition definition, Usage usage) {
    Finding finding =
        finding(quoted(definition) + " is never used", definition.span(), "no step runs this");
    Optional<StepDefinition> winner = usage.winnerOver(definition);
    if (winner.isPresent()) {
      return finding
          .withRelated(winner.get().span(), "runs in its place")
          .withHelp(
              "Each step that it matches runs another definition. Delete it, or narrow the other.");
    }
    return finding.withHelp(
        definition.isPublished()
            ? "This package publishes the step, so other projects may use it. Write a scenario that tests it."
            : "Delete it, or write the scenario that needs it.");
  }
}
