package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.similarity.pairs.Company;
import dev.cukecheck.analyzer.similarity.pairs.Comparisons;
import dev.cukecheck.analyzer.similarity.pairs.Forest;
import dev.cukecheck.analyzer.similarity.pairs.Link;
import dev.cukecheck.analyzer.similarity.pairs.Pairing;
import dev.cukecheck.analyzer.similarity.pairs.Profile;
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
    Pairing pairing = context.pairing();
    var forest = new Forest(pairing.comparisons(), Comparisons.Source.NORMALIZED_MATCHER);
    for (Company company : pairing.companies()) {
      for (List<Profile> group : Company.groups(company.matchers(), Profile::exact)) {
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

  private Finding cluster(List<Profile> members) {
    Profile first = members.getFirst();
    String message = "%s is defined %d times".formatted(first.quoted(), members.size());
    return info().finding(message, first.definition().span(), "defined here").withHelp(HELP);
  }
}
