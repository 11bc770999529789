package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.similarity.Company;
import dev.cukecheck.analyzer.similarity.ComparedDefinition;
import dev.cukecheck.analyzer.similarity.ComparisonBudget;
import dev.cukecheck.analyzer.similarity.FamilyBuilder;
import dev.cukecheck.analyzer.similarity.Link;
import dev.cukecheck.analyzer.similarity.Similarity;
import dev.cukecheck.analyzer.similarity.Wording;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.List;

/** Definitions with different patterns run the same code. */
final class DuplicateHandler implements Rule {
  private static final String HELP = "Keep one wording, or let one pattern accept them all.";

  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "duplicate-handler", Severity.WARNING, "Different patterns run the same code.");
  }

  @Override
  public void check(RuleContext context, Findings findings) {
    Similarity pairing = context.similarity();
    var forest =
        new FamilyBuilder(pairing.comparisons(), ComparisonBudget.Source.IDENTICAL_HANDLER);
    for (Company company : pairing.companies()) {
      for (List<ComparedDefinition> alike : company.structuralClasses()) {
        for (List<ComparedDefinition> group : Company.groups(alike, ComparedDefinition::code)) {
          if (!company.areAllCopies(group)) {
            forest.linkToEarliest(group, company::couldShareAHandler);
          }
        }
      }
    }
    PairFindings.addForest(forest, this::pair, this::cluster, findings);
  }

  private Finding pair(Link link) {
    ComparedDefinition first = link.first();
    ComparedDefinition second = link.second();
    boolean opposite = Wording.opposes(first.normalized().text(), second.normalized().text());
    return info()
        .finding(
            first.quoted() + " and " + second.quoted() + " run the same code",
            first.definition().span(),
            "this handler")
        .withRelated(second.definition().span(), "is the same as this one")
        .withHelp(
            opposite
                ? "They read as opposites: check that neither handler was pasted and left unchanged."
                : HELP);
  }

  private Finding cluster(List<ComparedDefinition> members) {
    ComparedDefinition first = members.getFirst();
    String message =
        "%s and %d more definitions run the same code"
            .formatted(first.quoted(), members.size() - 1);
    return info().finding(message, first.definition().span(), "the code is here").withHelp(HELP);
  }
}
