package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.similarity.Company;
import dev.cukecheck.analyzer.similarity.ComparedDefinition;
import dev.cukecheck.analyzer.similarity.ComparisonBudget;
import dev.cukecheck.analyzer.similarity.FamilyBuilder;
import dev.cukecheck.analyzer.similarity.Link;
import dev.cukecheck.analyzer.similarity.Similarity;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.List;

/** Two definitions have the same pattern. */
final class DuplicateMatcher implements Rule {
  private static final String HELP = "Keep one of them, or word them differently.";

  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "duplicate-matcher", Severity.ERROR, "Two definitions have the same pattern.");
  }

  @Override
  public void check(RuleContext context, Findings findings) {
    Similarity pairing = context.similarity();
    var forest =
        new FamilyBuilder(pairing.comparisons(), ComparisonBudget.Source.NORMALIZED_MATCHER);
    for (Company company : pairing.companies()) {
      for (List<ComparedDefinition> group :
          Company.groups(company.matchers(), ComparedDefinition::exact)) {
        forest.chain(group, company::areRivals);
      }
    }
    PairFindings.addForest(forest, this::pair, this::cluster, findings);
  }

  private Finding pair(Link link) {
    StepDefinition second = link.second().definition();
    return info()
        .finding(
            link.first().quoted() + " is defined twice",
            link.first().definition().span(),
            "defined here")
        .withRelated(second.span(), second.fromLibrary() ? "and by this library" : "and again here")
        .withHelp(HELP);
  }

  private Finding cluster(List<ComparedDefinition> members) {
    ComparedDefinition first = members.getFirst();
    String message = "%s is defined %d times".formatted(first.quoted(), members.size());
    return info().finding(message, first.definition().span(), "defined here").withHelp(HELP);
  }
}
