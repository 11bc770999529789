package dev.cukecheck.analyzer.report;

import static dev.cukecheck.diagnostics.render.Json.object;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.cukecheck.analyzer.fix.Suggestions;
import dev.cukecheck.analyzer.gate.Duplication;
import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.gate.Scan;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.suite.Census;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Suite;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Product;
import dev.cukecheck.diagnostics.render.Json;
import dev.cukecheck.diagnostics.render.Json.Members;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The JSON and JSON Lines reports: CukeDedup's schema version 3, with further fields. */
final class JsonReport {
  private static final String SCHEMA_VERSION = "3";
  private static final int MAX_GAPS_OF_FINDING = 10;

  private final Verdict verdict;
  private final Summary summary;
  private final Suggestions suggestions;
  private final boolean withMetrics;

  JsonReport(Verdict verdict, boolean withMetrics) {
    this.verdict = verdict;
    this.summary = new Summary(verdict);
    this.suggestions = new Suggestions(verdict);
    this.withMetrics = withMetrics;
  }

  void write(Writer out) throws IOException {
    Json.pretty(
        object()
            .put("schemaVersion", SCHEMA_VERSION)
            .put("tool", Product.NAME)
            .put("toolVersion", Product.VERSION)
            .putAll(totals())
            .put(
                "findings",
                Summary.listed(verdict.confirmed()).stream().map(this::finding).toList())
            .put("findingsTruncated", unlisted(verdict.confirmed()))
            .putAll(doubts()),
        out);
    out.write('\n');
  }

  /**
   * Gaps and unconfirmed findings stand in the closing line, so that readers meet no type of line
   * that they don't know.
   */
  void printLines(PrintWriter out) {
    for (JudgedFault judged : verdict.confirmed()) {
      out.println(
          Json.compact(
              line("finding")
                  .put("active", judged.isActive())
                  .put("contributesToThreshold", judged.contributesToThreshold())
                  .putAll(finding(judged))
                  .put("truncatedFields", List.of())));
    }
    out.println(
        Json.compact(
            line("summary")
                .putAll(totals())
                .putAll(doubts())
                .put("recordCount", verdict.confirmed().size() + 1)
                .put("truncated", isTruncated())));
  }

  private static Members line(String type) {
    return object()
        .put("schemaVersion", SCHEMA_VERSION)
        .put("type", type)
        .put("toolVersion", Product.VERSION);
  }

  private Members totals() {
    Members totals =
        object()
            .put("outcome", verdict.outcome().name().toLowerCase(Locale.ROOT).replace('_', '-'))
            .put("failures", verdict.failures())
            .put("obstacles", verdict.obstacles())
            .put("remarks", verdict.remarks())
            .put("summary", summary());
    if (withMetrics) {
      totals.put("metrics", metrics());
    }
    return totals.put("corpus", corpus()).put("analysis", analysis());
  }

  private Members summary() {
    Duplication duplication = verdict.duplication();
    Census census = verdict.scan().suite().census();
    return object()
        .put("definitionsAnalyzed", duplication.total())
        .put("featureStepsAnalyzed", summary.featureSteps())
        .put("findings", summary.active())
        .put("errors", summary.errors())
        .put("warnings", summary.warnings())
        .put("suppressed", summary.suppressed())
        .put("fixable", suggestions.countSafe())
        .put("gaps", verdict.gaps().size())
        .put("byRule", byRule(verdict.active()))
        .put("unconfirmed", verdict.activeUnconfirmed().size())
        .put("unconfirmedByRule", byRule(verdict.activeUnconfirmed()))
        .put("acknowledgedGaps", verdict.acknowledged().size())
        .put("scenarios", census.scenarios())
        .put("scenariosLeftOut", census.scenariosLeftOut())
        .put(
            "duplication",
            object()
                .put("threshold", duplication.threshold())
                .put("duplicatedDefinitions", duplication.duplicated())
                .put("totalDefinitions", duplication.total())
                .put("percentage", duplication.percentage())
                .put("passed", duplication.passed())
                .put("rules", duplication.rules()));
  }

  private static Map<String, Long> byRule(List<JudgedFault> faults) {
    return faults.stream()
        .collect(groupingBy(one -> one.finding().rule(), TreeMap::new, counting()));
  }

  private Members metrics() {
    Census census = verdict.scan().suite().census();
    Scan.Timings timings = verdict.scan().timings();
    return object()
        .put("definitionFiles", census.definitionFiles().size())
        .put("featureFiles", census.featureFiles().size())
        .put("filesDiscovered", census.definitionFiles().size() + census.featureFiles().size())
        .put("discoveryMs", timings.discovery().toMillis())
        .put("parsingMs", timings.parsing().toMillis())
        .put("analysisMs", timings.analysis().toMillis());
  }

  Members corpus() {
    Suite suite = verdict.scan().suite();
    return object()
        .put("definitionFiles", suite.census().definitionFiles().size())
        .put("definitionFilesWithDefinitions", summary.filesWithDefinitions())
        .put("definitionsExtracted", suite.definitions().size())
        .put("featureFiles", suite.census().featureFiles().size())
        .put("featureFilesParsed", suite.features().size())
        .put(
            "featureFilesWithoutSteps",
            suite.features().values().stream().filter(one -> one.steps().isEmpty()).count())
        .put("incomplete", verdict.scan().isIncomplete());
  }

  Members analysis() {
    return object()
        .putAll(verdict.scan().analysis().context().similarity().counters())
        .put("truncated", isTruncated());
  }

  private boolean isTruncated() {
    return verdict.gaps().stream().anyMatch(gap -> gap.kind() == Gap.Kind.LIMIT);
  }

  private static int unlisted(List<JudgedFault> faults) {
    return Math.max(0, faults.size() - Summary.MAX_LISTED);
  }

  private Members doubts() {
    Set<Gap> added = Set.copyOf(verdict.newGaps());
    var indexes = new HashMap<Gap, Integer>();
    var gaps = new ArrayList<Members>();
    for (Gap gap : verdict.gaps()) {
      indexes.put(gap, gaps.size());
      gaps.add(
          Gaps.json(gap)
              .put("new", added.contains(gap))
              .put("acknowledged", verdict.acknowledged().get(gap)));
    }
    var unconfirmed = new ArrayList<Members>();
    for (JudgedFault judged : Summary.listed(verdict.unconfirmed())) {
      Stream<Gap> withheldBy = judged.fault().withheldBy().stream().limit(MAX_GAPS_OF_FINDING);
      unconfirmed.add(finding(judged).put("withheldBy", withheldBy.map(indexes::get).toList()));
    }
    return object()
        .put("unconfirmed", unconfirmed)
        .put("unconfirmedTruncated", unlisted(verdict.unconfirmed()))
        .put("gaps", gaps);
  }

  private Members finding(JudgedFault judged) {
    // A suite that was misread has thousands of unconfirmed steps, whose hints nobody reads.
    Finding finding =
        judged
            .fault()
            .withEvidence(
                judged.fault().isConfirmed() || verdict.listsUnconfirmed()
                    ? judged.fault().explained()
                    : judged.finding());
    return Json.finding(finding)
        .put("relatedLocationsTruncated", isCutShort(finding, judged))
        .put(
            "evidence",
            object()
                .put("matcherSimilarity", null)
                .put("handlerSimilarity", null)
                .put("matcherDifference", "")
                .put("handlerEvidence", "")
                .putAll(finding.properties()))
        .put(
            "suppression",
            judged.suppression().map(reason -> object().put("reason", reason)).orElse(null))
        .put("fingerprint", judged.fingerprint())
        .put("fix", suggestions.of(judged.fault()).map(JsonReport::fix).orElse(null));
  }

  private static Members fix(Suggestions.Suggestion fix) {
    return object()
        .put("title", fix.title())
        .put("applicability", fix.safe() ? "safe" : "unsafe")
        .put(
            "edits",
            fix.edits().stream()
                .map(edit -> Json.location(edit.span()).put("text", edit.text()))
                .toList());
  }

  /** The evidence on a cluster; empty for any other finding. */
  static Map<?, ?> cluster(Finding finding) {
    return finding.properties().get("cluster") instanceof Map<?, ?> cluster ? cluster : Map.of();
  }

  /** Whether a finding, as it is shown, leaves out some of its places. */
  static boolean isCutShort(Finding shown, JudgedFault judged) {
    Fault fault = judged.fault();
    int named = shown.related().size() + (fault.stepText().isEmpty() ? 1 : 0);
    return (!shown.related().isEmpty() && named < fault.definitions().size())
        || (cluster(shown).get("membersTruncated") instanceof Boolean cut && cut);
  }
}
