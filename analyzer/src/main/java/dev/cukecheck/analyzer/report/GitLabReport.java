package dev.cukecheck.analyzer.report;

import static dev.cukecheck.diagnostics.render.Json.object;
import static java.util.stream.Collectors.toSet;

import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Product;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Sha256;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.render.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * GitLab Code Quality. GitLab merges issues that share a fingerprint, and calls one new if the
 * target branch lacks its fingerprint. So each must be distinct, and stay with its finding.
 */
final class GitLabReport {
  private static final Pattern HEADING = Pattern.compile("\\s*(?:#+ )?[\\p{L}\\p{M} '-]+:.*");

  private final Verdict verdict;
  private final RepositoryPaths paths;
  private final Map<String, NavigableMap<Integer, String>> headings = new HashMap<>();
  private final Map<String, Integer> seen = new HashMap<>();
  private final List<Json.Members> issues = new ArrayList<>();

  private GitLabReport(Verdict verdict) {
    this.verdict = verdict;
    paths = RepositoryPaths.of(verdict);
  }

  static String render(Verdict verdict) {
    var report = new GitLabReport(verdict);
    // With no issue at all, a run that could not check would read as a clean one.
    for (String obstacle : verdict.obstacles()) {
      var root = new Label(Span.ofLine(".", 1), "");
      report.add(Finding.of(Product.NAME, Severity.ERROR, obstacle, root), "blocker", obstacle);
    }
    for (JudgedFault judged : Summary.listed(verdict.active())) {
      report.add(
          judged.finding(), judged.isActiveError() ? "major" : "minor", judged.fingerprint());
    }
    new Summary(verdict).doubts().forEach(doubt -> report.add(doubt, "info", doubt.message()));
    return Json.pretty(report.issues);
  }

  private void add(Finding finding, String severity, String identity) {
    Span span = paths.fromTop(finding.primary().span());
    String fingerprint =
        Sha256.fingerprint(
            String.join("\n", identity, span.path(), scenario(finding.primary().span())));
    issues.add(
        object()
            .put("type", "issue")
            .put("check_name", finding.rule())
            .put("description", finding.message())
            .put("severity", severity)
            .put("fingerprint", fingerprint + "-" + seen.merge(fingerprint, 1, Integer::sum))
            .put(
                "location",
                object()
                    .put("path", span.path())
                    .put("lines", object().put("begin", span.line()).put("end", span.endLine()))));
  }

  /** The heading above a feature's step, which tells it from equal steps; else empty. */
  private String scenario(Span span) {
    Feature feature = verdict.scan().suite().features().get(span.path());
    Map.Entry<Integer, String> heading =
        feature == null
            ? null
            : headings.computeIfAbsent(span.path(), _ -> headings(feature)).floorEntry(span.line());
    return heading == null ? "" : heading.getValue();
  }

  private NavigableMap<Integer, String> headings(Feature feature) {
    Set<Integer> steps = feature.steps().stream().map(step -> step.span().line()).collect(toSet());
    var byLine = new TreeMap<Integer, String>();
    int number = 0;
    for (String line : verdict.scan().text(feature.path()).orElse("").lines().toList()) {
      if (!steps.contains(++number) && HEADING.matcher(line).matches()) {
        byLine.put(number, line.strip());
      }
    }
    return byLine;
  }
}
