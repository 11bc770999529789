package dev.cukecheck.analyzer.report;

import static dev.cukecheck.diagnostics.render.Json.object;

import dev.cukecheck.analyzer.gate.Duplication;
import dev.cukecheck.analyzer.gate.GateRules;
import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.gate.git.Checkout;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Product;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Sha256;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.render.GitHubAnnotations;
import dev.cukecheck.diagnostics.render.Json;
import dev.cukecheck.diagnostics.render.Json.Members;
import dev.cukecheck.diagnostics.render.Sarif;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The reports that a code host lays over a pull request. Hosts read paths from the top of the
 * repository, so these do too.
 */
final class CiReports {
  private final Verdict verdict;
  private final Summary summary;
  private final String prefix;

  CiReports(Verdict verdict) {
    this.verdict = verdict;
    summary = new Summary(verdict);
    prefix = Checkout.around(verdict.scan().workspace().root()).map(Checkout::prefix).orElse("");
  }

  void printAnnotations(PrintWriter out) {
    for (JudgedFault judged : summary.listedActive()) {
      out.println(GitHubAnnotations.of(fromTop(judged.finding())));
    }
    for (Gap gap : verdict.gaps()) {
      out.println(
          GitHubAnnotations.notice(
              fromTop(gap.span()), Gaps.NAME, List.of(gap.cause(), gap.remedy())));
    }
    verdict.obstacles().forEach(text -> out.println(GitHubAnnotations.error(Product.NAME, text)));
  }

  String codeQuality() {
    var seen = new HashMap<String, Integer>();
    var issues = new ArrayList<Members>();
    for (JudgedFault judged : summary.listedActive()) {
      String severity = judged.finding().severity() == Severity.ERROR ? "major" : "minor";
      issues.add(issue(judged.finding(), severity, judged.fingerprint(), seen));
    }
    for (Gap gap : verdict.gaps()) {
      String identity = Sha256.fingerprint(gap.span().path() + "\n" + gap.cause());
      issues.add(issue(Gaps.asFinding(gap), "info", identity, seen));
    }
    return Json.pretty(issues);
  }

  // GitLab drops all but one of the issues that share a fingerprint.
  private Members issue(
      Finding finding, String severity, String fingerprint, Map<String, Integer> seen) {
    Span span = fromTop(finding.primary().span());
    return object()
        .put("type", "issue")
        .put("check_name", finding.rule())
        .put("description", finding.message())
        .put("severity", severity)
        .put("fingerprint", fingerprint + "-" + seen.merge(fingerprint, 1, Integer::sum))
        .put(
            "location",
            object()
                .put("path", span.path())
                .put("lines", object().put("begin", span.line()).put("end", span.endLine())));
  }

  String sarif() {
    var sarif = new Sarif(Product.NAME + "/" + prefix);
    GateRules.withAllOthers().forEach(rule -> sarif.describe(rule.name(), rule.summary()));
    for (JudgedFault judged : summary.listedActive()) {
      String fingerprint = judged.fingerprint();
      sarif.add(
          fromTop(judged.finding()),
          Map.of("cukecheckFingerprint/v1", fingerprint, "cukeDedupFingerprint/v3", fingerprint),
          resultProperties(judged.finding()));
    }
    verdict.gaps().forEach(g -> sarif.notice(g.cause() + ". " + g.remedy(), fromTop(g.span())));
    verdict.obstacles().forEach(sarif::failure);
    if (!verdict.gaps().isEmpty() || verdict.outcome() == Verdict.Outcome.NOTHING_CHECKED) {
      sarif.failure("The analysis is incomplete. " + summary.conclusion());
    }
    return sarif.invocationProperties(invocationProperties()).render();
  }

  private static Members resultProperties(Finding finding) {
    Map<?, ?> cluster = JsonReport.cluster(finding);
    return object()
        .put("matcherSimilarity", finding.properties().get("matcherSimilarity"))
        .put("handlerSimilarity", finding.properties().get("handlerSimilarity"))
        .put("clusterSize", cluster.get("memberCount"))
        .put("pairFindingsCollapsed", cluster.get("pairFindingsCollapsed"))
        .put("clusterMembersTruncated", JsonReport.isCutShort(finding))
        .put("relatedLocationsTruncated", JsonReport.isCutShort(finding));
  }

  private Members invocationProperties() {
    Duplication duplication = verdict.duplication();
    var json = new JsonReport(verdict, false);
    return object()
        .put("threshold", duplication.threshold())
        .put("duplicatedDefinitions", duplication.duplicated())
        .put("totalDefinitions", duplication.total())
        .put("duplicationPercentage", duplication.percentage())
        .put("thresholdPassed", duplication.passed())
        .put("contributingRules", duplication.rules())
        .put("activeFindings", summary.active())
        .put("suppressedFindings", summary.suppressed())
        .put("retainedFindings", summary.active() - summary.unlistedActive())
        .put("findingsTruncated", summary.unlistedActive())
        .put("corpus", json.corpus())
        .put("analysis", json.analysis());
  }

  private Finding fromTop(Finding finding) {
    return new Finding(
        finding.rule(),
        finding.severity(),
        finding.message(),
        fromTop(finding.primary()),
        finding.related().stream().map(this::fromTop).toList(),
        finding.help(),
        finding.properties());
  }

  private Label fromTop(Label label) {
    return new Label(fromTop(label.span()), label.text());
  }

  private Span fromTop(Span span) {
    return new Span(
        prefix + span.path(), span.line(), span.column(), span.endLine(), span.endColumn());
  }
}
