package dev.cukecheck.approval.report;

import static dev.cukecheck.diagnostics.render.Escape.markup;
import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.approval.Resources;
import dev.cukecheck.approval.allowance.Allowances;
import dev.cukecheck.approval.comparison.StreamDifference;
import dev.cukecheck.approval.result.Evidence;
import dev.cukecheck.approval.result.Evidence.Violation;
import dev.cukecheck.approval.result.Result;
import dev.cukecheck.approval.result.SampleError;
import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.approval.result.SampleResult.UsedAllowance;
import dev.cukecheck.approval.result.Status;
import java.util.List;
import java.util.Optional;

/** One page, without scripts or outside files, that sets implementations side by side. */
final class HtmlPage {
  private static final String HEAD =
      """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <title>Cucumber conformance</title>
      """;

  private final StringBuilder html;
  private final List<Result> results;
  private final List<String> stems;

  /** The part of the page for one suite. */
  private HtmlPage(StringBuilder html, List<Result> results) {
    this.html = html;
    this.results = results;
    stems = ConformanceReports.fileStems(results.stream().map(Result::reportName).toList());
  }

  static String render(List<Result> results) {
    var html = new StringBuilder(HEAD);
    html.append("<style>\n")
        .append(Resources.text(HtmlPage.class, "page.css"))
        .append("</style>\n");
    html.append("<main>\n<h1>Cucumber conformance</h1>\n");
    ConformanceReports.bySuite(results).forEach(suite -> new HtmlPage(html, suite).suite());
    return html.append("</main>\n</html>\n").toString();
  }

  private void suite() {
    html.append("<div class=\"cards\">\n");
    results.forEach(this::card);
    html.append("</div>\n");
    matrix();
    element(
        "p",
        "legend",
        switch (results.getFirst().suite()) {
          case KIT, GHERKIN ->
              "Forgiven in every sample: "
                  + String.join(", ", Allowances.names(Allowances.DEFAULTS))
                  + ".";
          case CUCUMBER_EXPRESSIONS, TAG_EXPRESSIONS -> "Nothing is forgiven by default.";
        });
  }

  private void card(Result result) {
    html.append("<section>\n");
    element("h2", "", result.title());
    element("p", "score", result.approved() + " / " + result.samples().size());
    html.append("<div class=\"bar\" aria-hidden=\"true\">");
    for (Status status : Status.values()) {
      html.append(
          "<span class=\"%s\" style=\"flex:%s\"></span>"
              .formatted(styleOf(status), result.count(status)));
    }
    html.append("</div>\n");
    element("p", "", result.tally());
    element("p", "legend", "On " + result.standard());
    result
        .errata()
        .forEach(erratum -> element("p", "legend", "Erratum in the references: " + erratum));
    result
        .problems()
        .forEach(problem -> element("p", "problem", "Fault in the profile: " + problem));
    html.append("</section>\n");
  }

  private void matrix() {
    html.append("<table class=\"matrix\">\n<thead><tr><th scope=\"col\">Sample</th>");
    results.forEach(
        result -> html.append("<th scope=\"col\">").append(markup(result.title())).append("</th>"));
    html.append("</tr></thead>\n<tbody>\n");
    for (String name : ConformanceReports.samplesOf(results)) {
      html.append("<tr><th scope=\"row\">").append(markup(name)).append("</th>");
      for (int i = 0; i < results.size(); i++) {
        cell(results.get(i).sample(name), stems.get(i));
      }
      html.append("</tr>\n");
      for (int i = 0; i < results.size(); i++) {
        Result result = results.get(i);
        String stem = stems.get(i);
        result
            .sample(name)
            .filter(HtmlPage::hasDetails)
            .ifPresent(sample -> details(result, sample, stem));
      }
    }
    html.append("</tbody>\n</table>\n");
  }

  private void cell(Optional<SampleResult> found, String stem) {
    if (found.isEmpty()) {
      element("td", "legend", "not in its kit");
      return;
    }
    SampleResult sample = found.get();
    String style = "status " + styleOf(sample.status());
    html.append("<td>");
    if (hasDetails(sample)) {
      html.append(
          "<a class=\"%s\" href=\"#%s\">%s</a> "
              .formatted(style, anchor(sample, stem), sample.status().label()));
      element("span", "legend note", sample.note());
    } else {
      element("span", style, sample.status().label());
    }
    html.append("</td>");
  }

  /** A row that the style sheet shows only while the address points at it. */
  private void details(Result result, SampleResult sample, String stem) {
    html.append(
        "<tr class=\"details\" id=\"%s\"><td colspan=\"%s\">\n"
            .formatted(anchor(sample, stem), results.size() + 1));
    html.append("<a class=\"close\" href=\"#closed\">Close</a>\n");
    element("h3", "", result.title() + ": " + sample.sample());
    if (sample.status() == Status.EXCLUDED) {
      element("p", "", "Excluded: " + sample.exclusion());
    }
    for (UsedAllowance allowance : sample.allowances()) {
      element("p", "", "Allowance " + allowance.name() + ": " + allowance.reason());
    }
    SampleError breakdown = sample.breakdown();
    if (breakdown != null) {
      element("p", "problem", breakdown.headline());
      element(
          "pre",
          "",
          breakdown.stderr().isEmpty() ? "(nothing on standard error)" : breakdown.stderr());
    }
    evidence(sample.evidence());
    html.append("</td></tr>\n");
  }

  private void evidence(Evidence evidence) {
    for (Violation violation : evidence.violations()) {
      element(
          "p",
          "problem",
          "Line %s breaks %s: %s"
              .formatted(violation.line(), violation.rule(), violation.message()));
    }
    for (StreamDifference difference : evidence.differences()) {
      element("h4", "", difference.headline());
      side("expected", difference.expected());
      side("actual", difference.actual());
      if (difference.coveredBy() != null) {
        element("p", "legend", "The allowance " + difference.coveredBy() + " would cover this.");
      }
    }
    if (evidence.omitted() > 0) {
      element("p", "legend", "And " + evidence.omitted() + " more.");
    }
  }

  private void side(String name, StreamDifference.Side side) {
    html.append("<div class=\"side ").append(name).append("\">");
    element("span", "", side.line() == null ? name : name + ", line " + side.line());
    element(
        "code",
        "",
        requireNonNullElse(side.value(), side.line() == null ? "no such envelope" : "nothing"));
    html.append("</div>\n");
  }

  private void element(String tag, String style, String text) {
    html.append(
        "<%s%s>%s</%s>\n"
            .formatted(tag, style.isEmpty() ? "" : " class=\"" + style + "\"", markup(text), tag));
  }

  private static boolean hasDetails(SampleResult sample) {
    return !sample.note().isEmpty();
  }

  private static String anchor(SampleResult sample, String stem) {
    return markup(stem + "." + sample.sample());
  }

  private static String styleOf(Status status) {
    return status.label().replace(' ', '-');
  }
}
