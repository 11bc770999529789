package dev.cukecheck.analyzer.report;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.report.Summary.Tally;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Words;
import dev.cukecheck.diagnostics.render.Escape;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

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
    List<CauseEntry> entries = summary.causes();
    report.page.append("## cukecheck\n\n**" + summary.conclusion() + "**\n\n");
    report.page.append(String.join(" ", summary.facts())).append('\n');
    report.table(verdict.obstacles(), List.of("Could not check"), List::of);
    report.table(verdict.remarks(), List.of("Note"), List::of);
    report.table(
        summary.tally(Finding::rule),
        List.of("Rule", "Errors", "Warnings", "Unconfirmed"),
        MarkdownReport::ruleRow);
    report.table(
        CauseEntry.inTurns(entries).stream().filter(one -> !one.isGap()).toList(),
        List.of("Severity", "Rule", "Finding", "Where", "Related"),
        MarkdownReport::findingRow);
    report.table(
        entries.stream().filter(CauseEntry::isGap).toList(),
        List.of("Gap", "Where", "Remedy"),
        MarkdownReport::gapRow);
    return report.page.toString();
  }

  private static List<String> ruleRow(Tally rule) {
    return Stream.of(rule.name(), rule.errors(), rule.warnings(), rule.unconfirmed())
        .map(Object::toString)
        .toList();
  }

  private static List<String> findingRow(CauseEntry entry) {
    Finding finding = entry.finding().get();
    return List.of(
        entry.level().label(),
        entry.rule(),
        finding.message(),
        where(entry),
        finding.related().stream()
                .limit(MAX_RELATED)
                .map(label -> label.span().place())
                .collect(joining(", "))
            + (finding.related().size() > MAX_RELATED ? ", …" : ""));
  }

  private static List<String> gapRow(CauseEntry entry) {
    Finding gap = entry.finding().get();
    return List.of(
        gap.message(),
        where(entry),
        entry.reason().map(reason -> "Acknowledged: " + reason).orElse(gap.help()));
  }

  private static String where(CauseEntry entry) {
    return entry.places().getFirst().place() + entry.otherPlaces(0);
  }

  private <T> void table(List<T> items, List<String> heads, Function<T, List<String>> row) {
    if (items.isEmpty()) {
      return;
    }
    page.append('\n').append(line(heads)).repeat("| --- ", heads.size()).append("|\n");
    items.stream().limit(MAX_ROWS).map(row).map(MarkdownReport::line).forEach(page::append);
    if (items.size() > MAX_ROWS) {
      page.append(
          "\nOnly %s of %s are shown; the html report has the rest.\n"
              .formatted(MAX_ROWS, items.size()));
    }
  }

  private static String line(List<String> cells) {
    return cells.stream()
        .map(cell -> Escape.markdown(Words.shorten(cell, MAX_CELL)))
        .collect(joining(" | ", "| ", " |\n"));
  }
}
