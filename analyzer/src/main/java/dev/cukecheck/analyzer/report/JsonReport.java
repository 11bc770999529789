package dev.cukecheck.analyzer.report;

import static dev.cukecheck.diagnostics.render.Json.object;

import dev.cukecheck.analyzer.gate.Duplication;
import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.gate.Scan;
import dev.cukecheck.analyzer.gate.Verdict;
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
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The JSON and JSON Lines reports: CukeDedup's schema version 3, with further fields. */
final class JsonReport {
  private static final String SCHEMA_VERSION = "3";

  private final Verdict verdict;
  private final Summary summary;
  private final boolean withMetrics;

  JsonReport(Verdict verdict, boolean withMetrics) {
    this.verdict = verdict;
    this.summary = new Summary(verdict);
    this.withMetrics = withMetrics;
  }

  void write(Writer out) throws IOException {
    Json.pretty(
        object()
            .put("schemaVersion", SCHEMA_VERSION)
            .put("tool", Product.NAME)
            .put("toolVersion", Product.VERSION)
            .putAll(totals())
            .put("findings", summary.listed().stream().map(JsonReport::finding).toList())
            .put("findingsTruncated", summary.unlisted())
            .put("gaps", gaps()),
        out);
    out.write('\n');
  }

  /** Gaps stand in the closing line, so that readers meet no type of line that they don't know. */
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
                .put("gaps", gaps())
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
    return object()
        .put("definitionsAnalyzed", duplication.total())
        .put("featureStepsAnalyzed", summary.featureSteps())
        .put("findings", summary.active())
        .put("errors", summary.errors())
        .put("warnings", summary.warnings())
        .put("suppressed", summary.suppressed())
        .put("gaps", verdict.gaps().size())
        .put("byRule", summary.byRule())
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

  private List<Members> gaps() {
    return verdict.gaps().stream().map(Gaps::json).toList();
  }

  private static Members finding(JudgedFault judged) {
    Finding finding = judged.finding();
    return Json.finding(finding)
        .put("relatedLocationsTruncated", isCutShort(finding))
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
        .put("fingerprint", judged.fingerprint());
  }

  /** The evidence on a cluster; empty for any other finding. */
  static Map<?, ?> cluster(Finding finding) {
    return finding.properties().get("cluster") instanceof Map<?, ?> cluster ? cluster : Map.of();
  }

  static boolean isCutShort(Finding finding) {
    return cluster(finding).get("membersTruncated") instanceof Boolean cut && cut;
  }
}
