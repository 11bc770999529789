package dev.cukecheck.analyzer.report;

import static dev.cukecheck.diagnostics.Words.count;
import static dev.cukecheck.diagnostics.render.Escape.markup;

import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.report.Summary.Tally;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Product;
import dev.cukecheck.diagnostics.Sha256;
import java.io.IOException;
import java.io.Writer;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;

/** One page that needs no other file. It reads well without its script, which only filters. */
final class HtmlReport {
  private final Verdict verdict;
  private final Summary summary;
  private final HtmlCards cards;
  private final Writer out;

  HtmlReport(Verdict verdict, Writer out) {
    this.verdict = verdict;
    this.out = out;
    summary = new Summary(verdict);
    cards = new HtmlCards(verdict.scan());
  }

  void write() throws IOException {
    String script = BundledText.read("page.js");
    String hash = Base64.getEncoder().encodeToString(Sha256.of(script));
    out.write(
        """
        <!doctype html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; \
        style-src 'unsafe-inline'; script-src 'sha256-%s'">
        <title>cukecheck report</title>
        <style>%s</style>
        </head>
        <body>
        """
            .formatted(hash, BundledText.read("page.css")));
    header();
    overview();
    findings();
    steps();
    out.write("<script>" + script + "</script>\n</body>\n</html>\n");
  }

  private void header() throws IOException {
    String tone =
        switch (summary.style()) {
          case SUCCESS -> "good";
          case ERROR -> "error";
          default -> "warning";
        };
    out.write("<header>\n<h1>cukecheck <small class=dim>" + Product.VERSION + "</small></h1>\n");
    paragraph("verdict tone " + tone, summary.conclusion());
    paragraphs("tone error", verdict.obstacles());
    paragraphs("facts", summary.facts());
    if (!verdict.remarks().isEmpty()) {
      String notes = count(verdict.remarks().size(), "note");
      out.write("<details><summary>" + notes + " on this run</summary>\n");
      paragraphs("dim", verdict.remarks());
      out.write("</details>\n");
    }
    out.write(
        "<nav><a href=#findings>Findings and gaps</a><a href=#steps>All definitions</a></nav>\n</header>\n");
  }

  private void overview() throws IOException {
    out.write("<section id=overview>\n");
    counts("rule", summary.tally(Finding::rule));
    counts("folder", summary.tally(finding -> HtmlCards.folder(finding.primary().span())));
    out.write("</section>\n");
  }

  private void counts(String by, List<Tally> rows) throws IOException {
    if (rows.isEmpty()) {
      return;
    }
    boolean anyUnconfirmed = rows.stream().anyMatch(row -> row.unconfirmed() > 0);
    out.write(
        "<div><table data-filter=%1$s>\n<thead><tr><th>By %1$s<th>Errors<th>Warnings%2$s</thead>\n"
            .formatted(by, anyUnconfirmed ? "<th>Unconfirmed" : ""));
    for (Tally row : rows) {
      out.write(
          "<tr><td><button value=\"%1$s\">%1$s</button>%2$s%3$s%4$s\n"
              .formatted(
                  markup(row.name()),
                  cell(Level.ERROR, row.errors()),
                  cell(Level.WARNING, row.warnings()),
                  anyUnconfirmed ? cell(Level.UNCONFIRMED, row.unconfirmed()) : ""));
    }
    out.write("</table></div>\n");
  }

  private static String cell(Level level, long count) {
    return count == 0 ? "<td class=dim>–" : "<td class=\"tone " + level.label() + "\">" + count;
  }

  private void findings() throws IOException {
    List<CauseEntry> entries =
        CauseEntry.of(
            verdict,
            Stream.concat(verdict.confirmed().stream(), verdict.unconfirmed().stream()).toList());
    out.write("<section id=findings>\n<h2>Findings and gaps</h2>\n");
    if (entries.isEmpty()) {
      paragraph("dim", "None.");
    } else {
      paragraph(
          "dim",
          "One entry for each cause. A gap is something that cukecheck could not work out"
              + " without running the code. Marked words are where two definitions differ.");
      filters(entries);
    }
    int findings = 0;
    for (CauseEntry entry : entries) {
      if (entry.isGap() || ++findings <= Summary.MAX_LISTED) {
        out.write(cards.card(entry));
      }
    }
    if (findings > Summary.MAX_LISTED) {
      paragraph(
          "dim",
          "And " + (findings - Summary.MAX_LISTED) + " more; the concise reporter lists all.");
    }
    out.write("</section>\n");
  }

  private void filters(List<CauseEntry> entries) throws IOException {
    out.write(
        """
        <div class=filters hidden>
        <input type=search name=words aria-label=Search placeholder="Search text, pattern, code or path">
        """);
    for (Level level : entries.stream().map(CauseEntry::level).distinct().toList()) {
      boolean shown =
          level != Level.ACCEPTED && (level != Level.UNCONFIRMED || verdict.listsUnconfirmed());
      out.write(
          "<label class=\"tone %1$s\"><input type=checkbox name=%1$s%2$s> %1$s</label>\n"
              .formatted(level.label(), shown ? " checked" : ""));
    }
    out.write(
        "<button name=rule hidden></button><button name=folder hidden></button><output></output>\n</div>\n");
  }

  private void steps() throws IOException {
    out.write(
        """
        <section id=steps>
        <h2>All definitions</h2>
        <div class=filters hidden>
        <input type=search name=search aria-label=Search placeholder="Search pattern, path or use">
        <label><input type=checkbox name=unused> Only those without uses</label>
        <output></output>
        </div>
        <table>
        <thead><tr><th>Pattern</th><th>Defined at</th><th>Uses</th></tr></thead>
        <tbody>
        """);
    for (StepDefinition definition : verdict.scan().suite().definitions()) {
      out.write(cards.row(definition));
    }
    out.write("</tbody>\n</table>\n</section>\n");
  }

  private void paragraphs(String classes, List<String> texts) throws IOException {
    for (String text : texts) {
      paragraph(classes, text);
    }
  }

  private void paragraph(String classes, String text) throws IOException {
    out.write("<p class=\"" + classes + "\">" + markup(text) + "</p>\n");
  }
}
