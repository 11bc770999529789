package dev.cukecheck.analyzer.report;

import static dev.cukecheck.diagnostics.render.Escape.markup;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Product;
import dev.cukecheck.diagnostics.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.Base64;
import java.util.List;
import java.util.Objects;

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
    String script = resource("page.js");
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
            .formatted(sha256(script), resource("page.css")));
    header();
    findings();
    gaps();
    steps();
    out.write("<script>" + script + "</script>\n</body>\n</html>\n");
  }

  private void header() throws IOException {
    String tone =
        switch (TerminalReport.style(verdict)) {
          case SUCCESS -> "good";
          case ERROR -> "error";
          default -> "warning";
        };
    out.write("<header>\n<h1>cukecheck <small class=dim>" + Product.VERSION + "</small></h1>\n");
    paragraphs("tone " + tone, List.of(summary.conclusion()));
    paragraphs("tone error", verdict.obstacles());
    paragraphs("facts", List.of(String.join(" ", summary.facts())));
    paragraphs("dim", verdict.remarks());
    out.write(
        """
        <nav><a href="#findings">Findings (%s)</a><a href="#gaps">Gaps (%s)</a>\
        <a href="#steps">Steps (%s)</a></nav>
        </header>
        """
            .formatted(summary.active(), verdict.gaps().size(), definitions().size()));
  }

  private void findings() throws IOException {
    List<JudgedFault> faults = summary.listed();
    out.write("<section id=findings>\n<h2>Findings</h2>\n");
    if (faults.isEmpty()) {
      paragraphs("dim", List.of("None."));
    } else {
      String options =
          faults.stream()
              .map(judged -> "<option>" + markup(judged.finding().rule()) + "</option>")
              .distinct()
              .sorted()
              .collect(joining());
      out.write(
          """
          <div class=filters hidden>
          <label>Rule <select name=rule><option value="">all</option>%s</select></label>
          <label>Path <input type=search name=path></label>
          <label><input type=checkbox name=suppressed> Show suppressed (%s)</label>
          <output></output>
          </div>
          """
              .formatted(options, summary.suppressed()));
    }
    for (JudgedFault judged : faults) {
      out.write(cards.finding(judged));
    }
    out.write("</section>\n");
  }

  private void gaps() throws IOException {
    out.write("<section id=gaps>\n<h2>Gaps</h2>\n");
    paragraphs(
        "dim",
        List.of(
            verdict.gaps().isEmpty()
                ? "None."
                : "What could not be resolved. The findings that a gap could falsify are withheld."));
    for (Gap gap : verdict.gaps()) {
      out.write(cards.gap(gap));
    }
    out.write("</section>\n");
  }

  private void steps() throws IOException {
    out.write(
        """
        <section id=steps>
        <h2>Steps</h2>
        <div class=filters hidden>
        <label>Search <input type=search name=search placeholder="pattern, path or use"></label>
        <label><input type=checkbox name=unused> Only those without uses</label>
        <output></output>
        </div>
        <table>
        <thead><tr><th>Pattern</th><th>Defined at</th><th>Uses</th></tr></thead>
        <tbody>
        """);
    for (StepDefinition definition : definitions()) {
      out.write(cards.row(definition));
    }
    out.write("</tbody>\n</table>\n</section>\n");
  }

  private List<StepDefinition> definitions() {
    return verdict.scan().suite().definitions();
  }

  private void paragraphs(String classes, List<String> texts) throws IOException {
    for (String text : texts) {
      out.write("<p class=\"" + classes + "\">" + markup(text) + "</p>\n");
    }
  }

  // Browsers hash a script after turning its line ends into line feeds.
  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(HtmlReport.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    }
  }

  private static String sha256(String text) {
    return Base64.getEncoder().encodeToString(Sha256.of(text));
  }
}
