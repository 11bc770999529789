package dev.cukecheck.analyzer.report;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Words;
import dev.cukecheck.diagnostics.render.Escape;
import java.util.List;
import java.util.function.Function;

/** A summary that is short enough for a job's page or a comment on a pull request. */
final class MarkdownReport {
  private static final int MAX_ROWS = 50;
  private static final int MAX_CELL = 300;
  private static final int MAX_RELATED = 3;

  private final StringBuilder page = new StringBuilder();

  private MarkdownReport() {}

  static String render(Verdict verdict) {
    var summary = new Summary(verdict);
    var report = new MarkdownReport();
    report.page.append("## cukecheck\n\n**" + summary.conclusion() + "**\n\n");
    report.page.append(String.join(" ", summary.facts())).append('\n');
    report.table(verdict.obstacles(), List.of("Could not check"), List::of);
    report.table(verdict.remarks(), List.of("Note"), List::of);
    report.table(
        List.copyOf(summary.byRule().entrySet()),
        List.of("Rule", "Findings"),
        count -> List.of(count.getKey(), count.getValue().toString()));
    report.table(
        summary.listedActive(),
        List.of("Severity", "Rule", "Finding", "Where", "Related"),
        MarkdownReport::row);
    report.table(verdict.gaps(), List.of("Gap", "Where", "Remedy"), MarkdownReport::row);
    return report.page.toString();
  }

  private static List<String> row(JudgedFault judged) {
    Finding finding = judged.finding();
    return List.of(
        finding.severity().label(),
        finding.rule(),
        finding.message(),
        finding.primary().span().place(),
        finding.related().stream()
                .limit(MAX_RELATED)
                .map(label -> label.span().place())
                .collect(joining(", "))
            + (finding.related().size() > MAX_RELATED ? ", …" : ""));
  }

  private static List<String> row(Gap gap) {
    return List.of(gap.cause(), gap.span().place(), gap.remedy());
  }

  private <T> void table(List<T> items, List<String> heads, Function<T, List<String>> row) {
    if (items.isEmpty()) {
      return;
    }
    page.append('\n').append(line(heads)).repeat("| --- ", heads.size()).append("|\n");
    items.stream().limit(MAX_ROWS).map(row).map(MarkdownReport::line).forEach(page::append);
    if (items.size() > MAX_ROWS) {
      page.append(
          "\nOnly the first " + MAX_ROWS + " are shown; the other reports have the rest.\n");
    }
  }

  private static String line(List<String> cells) {
    return cells.stream()
        .map(cell -> Escape.markdown(Words.shorten(cell, MAX_CELL)))
        .collect(joining(" | ", "| ", " |\n"));
  }
}
