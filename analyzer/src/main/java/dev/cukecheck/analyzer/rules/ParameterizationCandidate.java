package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.similarity.ValueFamily;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Definitions are one step with a value written into it. */
final class ParameterizationCandidate extends Rule {
  ParameterizationCandidate() {
    super(
        "parameterization-candidate",
        Severity.WARNING,
        "Definitions are one step with a value written into it.");
  }

  @Override
  void check(RuleContext context, List<Fault> findings) {
    for (ValueFamily variants : context.similarity().valueVariants()) {
      List<StepDefinition> members = variants.members();
      var family = new FamilyFinding(info(), context, members);
      String values =
          FamilyFinding.named(
              IntStream.range(0, members.size())
                  .filter(i -> !family.isUnused(members.get(i)))
                  .mapToObj(variants.values()::get)
                  .distinct()
                  .toList());
      Optional<String> merged = variants.merged().map(StepPattern::display);
      String howToMerge =
          merged
              .map(pattern -> "Merge the definitions for " + values + " into `" + pattern + "`.")
              .orElse("Write one definition, with a parameter that accepts only " + values + ".");

      Finding finding =
          family
              .finding(
                  family.subject() + " differ only in a value",
                  "this handler",
                  "has the same code, with other literals")
              .withHelp(family.advice(howToMerge));
      if (merged.isPresent()) {
        finding = finding.withProperty("mergedMatcher", merged.get());
      }
      findings.add(family.fault(finding));
    }
  }
}
