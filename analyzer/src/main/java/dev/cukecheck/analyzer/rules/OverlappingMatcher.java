package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.similarity.Overlap;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.List;
import java.util.Locale;

/** Some step text would match two definitions. */
final class OverlappingMatcher extends Rule {
  OverlappingMatcher() {
    super("overlapping-matcher", Severity.WARNING, "Some step text would match two definitions.");
  }

  @Override
  void check(RuleContext context, List<Fault> findings) {
    for (Overlap overlap : context.similarity().overlaps()) {
      var pair = new FamilyFinding(info(), context, List.of(overlap.first(), overlap.second()));
      findings.add(pair.fault(finding(overlap, pair)));
    }
  }

  private static Finding finding(Overlap overlap, FamilyFinding pair) {
    String first = quoted(overlap.first());
    String second = quoted(overlap.second());
    String witness = "`" + overlap.witness() + "`";
    String message =
        switch (overlap.relation()) {
          case EQUIVALENT ->
              "%s and %s accept the same steps, such as %s".formatted(first, second, witness);
          case FIRST_COVERS_SECOND -> covers(first, second, witness);
          case SECOND_COVERS_FIRST -> covers(second, first, witness);
          case PARTIAL -> "%s and %s both accept %s".formatted(first, second, witness);
        };
    String help =
        switch (overlap.relation()) {
          case EQUIVALENT -> "Keep one of them.";
          case FIRST_COVERS_SECOND, SECOND_COVERS_FIRST ->
              "Narrow the wider pattern, or delete the narrower one: no step can match it alone.";
          case PARTIAL ->
              overlap.contrived()
                  ? "Only a contrived step would; narrow a wildcard to rule it out."
                  : "Narrow or reword one before a feature uses such a step.";
        };
    return pair.finding(message, "matches " + witness, "and so does this")
        .withHelp(help)
        .withProperty("witness", overlap.witness())
        .withProperty(
            "relation", overlap.relation().name().toLowerCase(Locale.ROOT).replace('_', '-'));
  }

  private static String covers(String wide, String narrow, String witness) {
    return "%s accepts every step of %s, such as %s".formatted(wide, narrow, witness);
  }
}
