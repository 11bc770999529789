package dev.cukecheck.analyzer.report;

import static dev.cukecheck.diagnostics.render.Json.object;

import dev.cukecheck.analyzer.fix.Suggestions;
import dev.cukecheck.analyzer.gate.Duplication;
import dev.cukecheck.analyzer.gate.GateRules;
import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.rules.RuleInfo;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Product;
import dev.cukecheck.diagnostics.render.Json.Members;
import dev.cukecheck.diagnostics.render.Sarif;
import java.util.List;
import java.util.Map;

/** SARIF for code scanning services. Its properties are those of CukeDedup's. */
final class SarifReport {
  // GitHub keeps no more results than this.
  private static final int MAX_RESULTS = 5_000;

  private SarifReport() {}

  static String render(Verdict verdict) {
    var summary = new Summary(verdict);
    var paths = RepositoryPaths.of(verdict);
    var sarif = new Sarif(Product.NAME + "/" + paths.prefix());
    for (RuleInfo rule : GateRules.withAllOthers()) {
      // A link to another page of the manual would lead nowhere.
      String page =
          Explanations.rule(rule.name())
              .replaceAll("\\[([^\\[\\]]+)]\\([\\w./-]+\\.md[\\w#-]*\\)", "$1");
      sarif.describe(rule.name(), rule.summary(), page);
    }
    List<JudgedFault> listed =
        Summary.listed(verdict.active()).stream().limit(MAX_RESULTS).toList();
    var suggestions = new Suggestions(verdict);
    for (JudgedFault judged : listed) {
      String fingerprint = judged.fingerprint();
      Finding finding =
          judged.fault().withEvidence(judged.fault().explained()).withRelatedCut(Sarif.MAX_RELATED);
      sarif.add(
          paths.fromTop(finding),
          Map.of("cukecheckFingerprint/v1", fingerprint, "cukeDedupFingerprint/v3", fingerprint),
          resultProperties(finding, JsonReport.isCutShort(finding, judged)));
      suggestions
          .of(judged.fault())
          .ifPresent(
              fix ->
                  sarif.fixLast(
                      fix.title(),
                      fix.edits().stream()
                          .map(edit -> new Label(paths.fromTop(edit.span()), edit.text()))
                          .toList(),
                      object().put("applicability", fix.safe() ? "safe" : "unsafe")));
    }
    for (Finding doubt : summary.doubts()) {
      sarif.notice(doubt.message() + ". " + doubt.help(), paths.fromTop(doubt.primary().span()));
    }
    verdict.obstacles().forEach(sarif::failure);
    if (!summary.openGaps().isEmpty() || verdict.outcome() == Verdict.Outcome.NOTHING_CHECKED) {
      sarif.failure("The analysis is incomplete. " + summary.conclusion());
    }
    return sarif.invocationProperties(invocationProperties(summary, listed.size())).render();
  }

  private static Members resultProperties(Finding finding, boolean cutShort) {
    Map<?, ?> cluster = JsonReport.cluster(finding);
    return object()
        .put("matcherSimilarity", finding.properties().get("matcherSimilarity"))
        .put("handlerSimilarity", finding.properties().get("handlerSimilarity"))
        .put("clusterSize", cluster.get("memberCount"))
        .put("pairFindingsCollapsed", cluster.get("pairFindingsCollapsed"))
        .put("clusterMembersTruncated", cutShort && !cluster.isEmpty())
        .put("relatedLocationsTruncated", cutShort);
  }

  private static Members invocationProperties(Summary summary, int listed) {
    Duplication duplication = summary.verdict().duplication();
    var json = new JsonReport(summary.verdict(), false);
    return object()
        .put("threshold", duplication.threshold())
        .put("duplicatedDefinitions", duplication.duplicated())
        .put("totalDefinitions", duplication.total())
        .put("duplicationPercentage", duplication.percentage())
        .put("thresholdPassed", duplication.passed())
        .put("contributingRules", duplication.rules())
        .put("activeFindings", summary.active())
        .put("suppressedFindings", summary.suppressed())
        .put("unconfirmedFindings", summary.verdict().activeUnconfirmed().size())
        .put("retainedFindings", listed)
        .put("findingsTruncated", summary.active() - listed)
        .put("corpus", json.corpus())
        .put("analysis", json.analysis());
  }
}
