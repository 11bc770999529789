package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.similarity.Link;
import dev.cukecheck.analyzer.similarity.NearDuplicates;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;

/** Two definitions read almost alike and do almost the same. */
final class NearDuplicateStep implements Rule {
  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "near-duplicate-step",
        Severity.WARNING,
        "Two definitions read almost alike and do almost the same.");
  }

  @Override
  public void check(RuleContext context, Findings findings) {
    for (Link link :
        NearDuplicates.find(
            context.similarity(), context.settings().nearDuplicateHandlerSimilarity())) {
      String message =
          link.first().quoted() + " and " + link.second().quoted() + " look like one step";
      Finding finding =
          info()
              .finding(message, link.first().definition().span(), "this definition")
              .withRelated(link.second().definition().span(), "reads and acts much like this one")
              .withHelp("Keep one of them, or let the wording say how they differ.");
      PairFindings.addPair(link, finding, findings);
    }
  }
}
