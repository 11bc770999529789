package dev.cukecheck.analyzer.rules;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.similarity.Link;
import dev.cukecheck.analyzer.similarity.ValueVariants;
import dev.cukecheck.analyzer.similarity.Variation;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.List;

/** Definitions are one step with a value written into it. */
final class ParameterizationCandidate implements Rule {
  private static final int MAX_NAMED_VALUES = 6;

  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "parameterization-candidate",
        Severity.WARNING,
        "Two definitions are one step with a value written into it.");
  }

  @Override
  public void check(RuleContext context, Findings findings) {
    for (Variation variation :
        ValueVariants.find(context.similarity(), context.similarity().shapes())) {
      PairFindings.addPair(variation.link(), finding(variation), findings);
    }
  }

  private Finding finding(Variation variation) {
    Link link = variation.link();
    String message =
        link.first().quoted() + " and " + link.second().quoted() + " differ only in a value";
    Finding finding =
        info()
            .finding(message, link.first().definition().span(), "this handler")
            .withRelated(
                link.second().definition().span(), "has the same code, with other literals");
    List<String> values = variation.values();
    String named =
        values.stream()
                .limit(MAX_NAMED_VALUES)
                .map(value -> "`" + value + "`")
                .collect(joining(", "))
            + (values.size() > MAX_NAMED_VALUES
                ? " and " + (values.size() - MAX_NAMED_VALUES) + " more"
                : "");
    StepPattern merged = variation.merged();
    return merged == null
        ? finding.withHelp(
            "Merge them into one definition, with a parameter that accepts only " + named + ".")
        : finding
            .withHelp("Merge the definitions for " + named + " into `" + merged.display() + "`.")
            .withProperty("mergedMatcher", merged.display());
  }
}
