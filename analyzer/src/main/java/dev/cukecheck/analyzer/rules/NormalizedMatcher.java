package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.similarity.Company;
import dev.cukecheck.analyzer.similarity.ComparedDefinition;
import dev.cukecheck.analyzer.similarity.ComparisonBudget;
import dev.cukecheck.analyzer.similarity.FamilyBuilder;
import dev.cukecheck.analyzer.similarity.Link;
import dev.cukecheck.analyzer.similarity.Similarity;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.List;

/** Two patterns differ only in what a reader can't see. */
final class NormalizedMatcher implements Rule {
  private static final String HELP = "Keep one of them, and spell its steps the same way.";

  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "normalized-matcher",
        Severity.ERROR,
        "Two patterns differ only in spacing, Unicode form or capture names.");
  }

  @Override
  public void check(RuleContext context, Findings findings) {
    Similarity pairing = context.similarity();
    var forest =
        new FamilyBuilder(pairing.comparisons(), ComparisonBudget.Source.NORMALIZED_MATCHER);
    for (Company company : pairing.companies()) {
      for (List<ComparedDefinition> group :
          Company.groups(company.matchers(), ComparedDefinition::normalized)) {
        if (group.stream().anyMatch(member -> !member.exact().equals(group.getFirst().exact()))) {
          forest.linkToEarliest(
              group, (a, b) -> !a.exact().equals(b.exact()) && company.areRivals(a, b));
        }
      }
    }
    PairFindings.addForest(forest, this::pair, this::cluster, findings);
  }

  private Finding pair(Link link) {
    String message =
        "%s and %s differ only in spacing, Unicode form or capture names"
            .formatted(link.first().quoted(), link.second().quoted());
    return info()
        .finding(message, link.first().definition().span(), "one spelling")
        .withRelated(link.second().definition().span(), "the other")
        .withHelp(HELP);
  }

  private Finding cluster(List<ComparedDefinition> members) {
    ComparedDefinition first = members.getFirst();
    String message = "%d definitions are spellings of %s".formatted(members.size(), first.quoted());
    return info().finding(message, first.definition().span(), "defined here").withHelp(HELP);
  }
}
