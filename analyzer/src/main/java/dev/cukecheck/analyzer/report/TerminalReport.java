package dev.cukecheck.analyzer.report;

import static dev.cukecheck.diagnostics.Words.count;
import static java.util.Comparator.comparing;

import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.render.Sources;
import dev.cukecheck.diagnostics.render.Style;
import dev.cukecheck.diagnostics.render.TextFrames;
import java.io.PrintWriter;
import java.util.List;

/** Gaps, then findings, with their source; the outcome comes last, where the eye rests. */
final class TerminalReport {
  // An old suite can have hundreds, which would bury the one finding of a pull request.
  private static final int MAX_GAPS = 20;

  private TerminalReport() {}

  static void print(Verdict verdict, PrintWriter out, boolean colour) {
    var summary = new Summary(verdict);
    var frames = new TextFrames(Sources.ofTexts(verdict.scan()::text), colour);
    printGaps(verdict.gaps(), frames, out);
    summary.listedActive().forEach(judged -> out.println(frames.render(judged.finding())));
    summary.facts().forEach(out::println);
    out.println(style(verdict).paint(summary.conclusion(), colour));
  }

  private static void printGaps(List<Gap> gaps, TextFrames frames, PrintWriter out) {
    gaps.stream()
        .sorted(comparing(Gaps::mayHideAnyStep).reversed())
        .limit(MAX_GAPS)
        .forEach(gap -> out.println(Gaps.frame(gap, frames)));
    if (gaps.size() > MAX_GAPS) {
      out.println(
          "And "
              + count(gaps.size() - MAX_GAPS, "more gap")
              + ": the html and json reporters list all.\n");
    }
  }

  static Style style(Verdict verdict) {
    return switch (verdict.outcome()) {
      case PASSED -> verdict.gaps().isEmpty() ? Style.SUCCESS : Style.WARNING;
      case NOTHING_CHECKED -> Style.WARNING;
      case FAILED, CANNOT_CHECK -> Style.ERROR;
    };
  }
}
