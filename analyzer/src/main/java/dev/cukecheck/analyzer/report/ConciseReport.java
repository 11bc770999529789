package dev.cukecheck.analyzer.report;

import static java.util.Comparator.comparing;

import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.TerminalText;
import java.io.PrintWriter;

/** A line for each finding and gap, in the form that editors and grep understand. */
final class ConciseReport {
  private ConciseReport() {}

  static void print(Verdict verdict, PrintWriter out) {
    var summary = new Summary(verdict);
    summary.shown().stream()
        .sorted(comparing(Level::of))
        .forEach(one -> print(Level.of(one).label(), one.finding(), out));
    summary.openGaps().forEach(gap -> print("note", Gaps.asFinding(gap), out));
  }

  private static void print(String level, Finding finding, PrintWriter out) {
    Span span = finding.primary().span();
    // A CI runner would read a line that starts with colons as a command.
    String folder = span.path().strip().startsWith("::") ? "./" : "";
    out.println(
        TerminalText.line(
            "%s%s:%s: %s: %s [%s]"
                .formatted(
                    folder,
                    span.place(),
                    span.column(),
                    level,
                    finding.message(),
                    finding.rule())));
  }
}
