package dev.cukecheck.analyzer.rules;

import static java.util.stream.Collectors.toSet;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.similarity.HandlerFamily;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.List;
import java.util.Set;

/** Definitions with different patterns run the same code. */
final class DuplicateHandler extends Rule {
  DuplicateHandler() {
    super("duplicate-handler", Severity.WARNING, "Different patterns run the same code.");
  }

  @Override
  void check(RuleContext context, List<Fault> findings) {
    Set<List<StepDefinition>> overlapping = reportedAsOverlaps(context);
    for (HandlerFamily equal : context.similarity().equalHandlers()) {
      if (equal.mistake() == HandlerFamily.Mistake.NONE && overlapping.contains(equal.members())) {
        continue;
      }
      var family = new FamilyFinding(info(), context, equal.members());
      Finding finding =
          family.finding(
              family.subject() + " run the same code", "this handler", "is the same as this one");
      findings.add(family.fault(withAdvice(finding, equal, family)));
    }
  }

  /** An overlap is the greater fault of a pair, but a threshold must count every copy. */
  private static Set<List<StepDefinition>> reportedAsOverlaps(RuleContext context) {
    Settings settings = context.settings();
    if (settings.allDuplicateHandlers()
        || settings.rulesOff().contains(new OverlappingMatcher().info().name())) {
      return Set.of();
    }
    return context.similarity().overlaps().stream()
        .map(overlap -> List.of(overlap.first(), overlap.second()))
        .collect(toSet());
  }

  private static Finding withAdvice(Finding finding, HandlerFamily equal, FamilyFinding family) {
    String copy = quoted(equal.members().get(0));
    String original = quoted(equal.members().get(1));
    String help =
        switch (equal.mistake()) {
          case NONE -> family.advice("Keep one wording, or let one pattern accept them all.");
          case OPPOSITE_WORDING ->
              "%s and %s read as opposites: check that neither handler was pasted and left unchanged."
                  .formatted(copy, original);
          case CODE_NAMES_THE_OTHER ->
              "The code names what %s says: check that the handler of %s was not pasted and left unchanged."
                  .formatted(original, copy);
        };
    return equal.mistake() == HandlerFamily.Mistake.NONE
        ? finding.withHelp(help)
        : finding.withHelp(help).withProperty("likelyBug", true);
  }
}
