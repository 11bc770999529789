package dev.cukecheck.analyzer.report;

import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.diagnostics.Product;
import dev.cukecheck.diagnostics.render.JUnitXml;
import dev.cukecheck.diagnostics.render.JUnitXml.Case;
import dev.cukecheck.diagnostics.render.JUnitXml.Outcome;
import dev.cukecheck.diagnostics.render.JUnitXml.Suite;
import dev.cukecheck.diagnostics.render.SourceLines;
import java.util.List;
import java.util.stream.Stream;

/** A case for the gate, each finding and each gap. It shows a failure only if the gate failed. */
final class JUnitReport {
  private JUnitReport() {}

  static String render(Verdict verdict) {
    var summary = new Summary(verdict);
    SourceLines sources = SourceLines.ofTexts(verdict.scan()::text);
    List<Case> findings =
        Summary.listed(verdict.active()).stream()
            .map(
                judged ->
                    Case.of(judged.fault().explained(), sources)
                        .withOutcome(outcome(judged, verdict)))
            .toList();
    List<Case> gaps =
        summary.doubts().stream()
            .map(doubt -> Case.of(doubt, sources).withOutcome(Outcome.SKIPPED))
            .toList();
    return JUnitXml.render(
        Product.NAME,
        Stream.of(
                new Suite("cukecheck.gate", List.of(gate(verdict, summary))),
                new Suite("cukecheck.findings", findings),
                new Suite("cukecheck.gaps", gaps))
            .filter(suite -> !suite.cases().isEmpty())
            .toList());
  }

  private static Outcome outcome(JudgedFault judged, Verdict verdict) {
    boolean tolerated = judged.contributesToThreshold() && verdict.duplication().passed();
    return judged.isActiveError() && !tolerated ? Outcome.FAILED : Outcome.PASSED;
  }

  private static Case gate(Verdict verdict, Summary summary) {
    Outcome outcome =
        switch (verdict.outcome()) {
          case PASSED -> Outcome.PASSED;
          case NOTHING_CHECKED -> Outcome.SKIPPED;
          case FAILED -> Outcome.FAILED;
          case CANNOT_CHECK -> Outcome.ERRORED;
        };
    List<String> details =
        Stream.of(summary.facts(), verdict.obstacles(), verdict.remarks())
            .flatMap(List::stream)
            .toList();
    return new Case("verdict", outcome, summary.conclusion(), String.join("\n", details));
  }
}
