package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.similarity.HandlerFamily;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;

/** Definitions with different patterns run the same code. */
final class DuplicateHandler implements Rule {
  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "duplicate-handler", Severity.WARNING, "Different patterns run the same code.");
  }

  @Override
  public void check(RuleContext context, Findings findings) {
    for (HandlerFamily equal : context.similarity().equalHandlers()) {
      var family = new FamilyFinding(info(), context, equal.members());
      Finding finding =
          family.finding(
              family.subject() + " run the same code", "this handler", "is the same as this one");
      findings.add(withAdvice(finding, equal, family), equal.members());
    }
  }

  private static Finding withAdvice(Finding finding, HandlerFamily equal, FamilyFinding family) {
    String copy = FamilyFinding.quoted(equal.members().get(0));
    String original = FamilyFinding.quoted(equal.members().get(1));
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
