package dev.cukecheck.analyzer.report;

import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.diagnostics.render.Sources;
import dev.cukecheck.diagnostics.render.Style;
import dev.cukecheck.diagnostics.render.TextFrames;
import java.io.PrintWriter;

/** Findings and gaps with their source, and the outcome last, where the eye rests. */
final class TerminalReport {
  private TerminalReport() {}

  static void print(Verdict verdict, PrintWriter out, boolean colour) {
    var summary = new Summary(verdict);
    var frames = new TextFrames(Sources.ofTexts(verdict.scan()::text), colour);
    summary.listedActive().forEach(ruling -> out.println(frames.render(ruling.finding())));
    verdict.gaps().forEach(gap -> out.println(Gaps.frame(gap, frames)));
    summary.facts().forEach(out::println);
    out.println(style(verdict).paint(summary.conclusion(), colour));
  }

  static Style style(Verdict verdict) {
    return switch (verdict.outcome()) {
      case PASSED -> verdict.gaps().isEmpty() ? Style.SUCCESS : Style.WARNING;
      case NOTHING_CHECKED -> Style.WARNING;
      case FAILED, CANNOT_CHECK -> Style.ERROR;
    };
  }
}
