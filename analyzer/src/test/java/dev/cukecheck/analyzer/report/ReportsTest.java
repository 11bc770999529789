package dev.cukecheck.analyzer.report;

import static dev.cukecheck.analyzer.TestProject.given;
import static dev.cukecheck.analyzer.TestProject.reporters;
import static dev.cukecheck.analyzer.TestProject.set;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.cukecheck.analyzer.TestProject;
import dev.cukecheck.analyzer.TestProject.Option;
import dev.cukecheck.analyzer.TestProject.Result;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ReportsTest {
  private static final String MARKUP = "<b>bold & [a](b) | ::error::x \033[31m ]]> %0A";
  private static final Option FILES =
      reporters("json", "html", "sarif", "gitlab", "junit", "markdown");

  private TestProject project;

  @BeforeEach
  void suite(@TempDir Path root) {
    project =
        new TestProject(root)
            .source("a b.js", given("I pay", "pay"), given("I pay", "charge"))
            .source(
                "c.js",
                "// cukecheck:ignore unused-definition -- for later",
                given("idle", "rest"),
                "Given(`I open ${process.env.PAGE}`, function () {});")
            .feature("a", "I pay", MARKUP, MARKUP, "I open home");
  }

  private String report(String extension, Option... flags) {
    var args = new ArrayList<>(List.of(flags));
    args.add(FILES);
    project.analyze(args.toArray(Option[]::new));
    return project.read("reports/cukecheck/cukecheck." + extension);
  }

  private JsonNode json(String extension) {
    return JsonMapper.shared().readTree(report(extension));
  }

  private static void assertFields(JsonNode object, String names) {
    assertThat(object.propertyNames()).contains(names.split("\\s+"));
  }

  @Test
  void jsonHasEveryFieldOfCukeDedup() {
    JsonNode report = json("json");
    JsonNode duplicate = report.at("/findings/0");

    assertThat(report.get("schemaVersion").asString()).isEqualTo("3");
    assertFields(report, "summary metrics corpus analysis findings findingsTruncated");
    assertFields(
        report.get("metrics"),
        "definitionFiles featureFiles filesDiscovered discoveryMs parsingMs analysisMs");
    assertFields(
        report.get("analysis"),
        """
        truncated candidateComparisonsEvaluated skippedCandidateComparisons
        truncatedStructuralClasses candidateSources\
        """);
    assertFields(
        report.at("/analysis/candidateSources"),
        "identicalHandler matcherBlocking matcherOverlap normalizedMatcher structuralHandler");
    assertFields(report.at("/analysis/candidateSources/matcherOverlap"), "evaluated skipped");
    assertFields(
        duplicate,
        """
        rule severity message primary related relatedLocationsTruncated evidence suggestedAction
        suppression\
        """);
    assertFields(duplicate.get("primary"), "path line column endLine endColumn");
    assertFields(
        duplicate.get("evidence"),
        "matcherSimilarity handlerSimilarity matcherDifference handlerEvidence comparison");
    assertFields(
        duplicate.at("/evidence/comparison"),
        """
        leftFingerprint rightFingerprint leftMatcher rightMatcher leftHandler rightHandler
        matcherDiff\
        """);
    assertFields(
        duplicate.at("/evidence/comparison/matcherDiff"), "prefix leftChange rightChange suffix");
  }

  @Test
  void jsonCountsEverything() {
    JsonNode report = json("json");

    assertThat(report.get("summary"))
        .isEqualTo(
            JsonMapper.shared()
                .readTree(
                    """
                    {"definitionsAnalyzed": 4, "featureStepsAnalyzed": 4, "findings": 4,
                     "errors": 4, "warnings": 0, "suppressed": 1, "fixable": 0, "gaps": 1,
                     "unconfirmed": 1, "acknowledgedGaps": 0,
                     "unconfirmedByRule": {"undefined-step": 1},
                     "scenarios": 1, "scenariosLeftOut": 0,
                     "byRule": {"ambiguous-step": 1, "duplicate-matcher": 1, "undefined-step": 2},
                     "duplication": {"threshold": 0, "duplicatedDefinitions": 2,
                       "totalDefinitions": 4, "percentage": 50.0, "passed": false,
                       "rules": ["duplicate-matcher"]}}
                    """));
    assertThat(report.get("corpus"))
        .isEqualTo(
            JsonMapper.shared()
                .readTree(
                    """
                    {"definitionFiles": 2, "definitionFilesWithDefinitions": 2,
                     "definitionsExtracted": 4, "featureFiles": 1, "featureFilesParsed": 1,
                     "featureFilesWithoutSteps": 0, "incomplete": true}
                    """));
    assertThat(report.at("/findings/2/message").asString()).contains(MARKUP);
    assertThat(report.at("/findings/4/suppression/reason").asString()).isEqualTo("for later");
  }

  @Test
  void aClusterIsOneFinding() {
    project.source("d.js", (given("again", "same") + "\n").repeat(5));

    assertFields(
        json("json").findValue("cluster"),
        "memberCount definitionFingerprints pairFindingsCollapsed membersTruncated");
    assertThat(json("sarif").findValues("clusterSize"))
        .map(JsonNode::toString)
        .containsOnlyOnce("5");
  }

  @Test
  void jsonLinesEndWithASummaryThatCountsThem() {
    List<JsonNode> lines = project.lines();

    assertFields(
        lines.getFirst(),
        "schemaVersion type toolVersion fingerprint active contributesToThreshold truncatedFields");
    assertThat(lines.getFirst().get("contributesToThreshold").booleanValue()).isTrue();
    assertFields(lines.getLast(), "summary metrics corpus analysis truncated gaps");
    assertThat(lines.getLast().get("recordCount").intValue()).isEqualTo(6).isEqualTo(lines.size());
  }

  @Test
  void pastTenThousandFindingsErrorsAreKeptAndAllAreCounted() {
    project.file("features/0.feature", "Feature: F\n Scenario: S\n" + "  * x\n".repeat(10_000));

    project.analyze(reporters("json"));
    JsonNode report =
        JsonMapper.shared().readTree(project.read("reports/cukecheck/cukecheck.json"));

    assertThat(report.get("findings")).hasSize(10_000);
    assertThat(report.get("findingsTruncated").intValue()).isEqualTo(5);
    assertThat(report.at("/findings/1/severity").asString()).isEqualTo("error");
    assertThat(report.at("/summary/findings").intValue()).isEqualTo(10_004);
  }

  @Test
  void sarifIsValidAndHoldsActiveFindingsOnly() throws IOException {
    JsonNode log = json("sarif");

    try (InputStream schema = getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
      var validator =
          SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(schema);
      assertThat(validator.validate(log)).isEmpty();
      assertThat(validator.validate(log.get("runs").get(0))).isNotEmpty();
    }
    JsonNode run = log.at("/runs/0");
    assertThat(run.get("results")).hasSize(4);
    assertThat(run.at("/results/0").findValuesAsString("uri")).containsOnly("features/a%20b.js");
    assertFields(run.at("/results/0/partialFingerprints"), "cukeDedupFingerprint/v3");
    assertFields(
        run.at("/results/0/properties"),
        """
        suggestedAction matcherSimilarity handlerSimilarity clusterSize pairFindingsCollapsed
        clusterMembersTruncated relatedLocationsTruncated\
        """);
    assertThat(run.at("/invocations/0/executionSuccessful").booleanValue()).isFalse();
    assertFields(
        run.at("/invocations/0/properties"),
        """
        threshold duplicatedDefinitions totalDefinitions duplicationPercentage thresholdPassed
        contributingRules activeFindings suppressedFindings retainedFindings findingsTruncated
        corpus analysis\
        """);
  }

  @Test
  void gitLabGetsADistinctFingerprintForEachIssue() {
    JsonNode issues = json("gitlab.json");

    assertThat(issues.findValuesAsString("severity"))
        .containsExactly("major", "major", "major", "major", "info");
    assertThat(issues.findValuesAsString("fingerprint")).hasSize(5).doesNotHaveDuplicates();
    assertThat(issues.at("/0/location/lines/begin").intValue()).isEqualTo(2);
  }

  @Test
  void junitFailsOnlyWhenTheGateDoes() throws Exception {
    assertThat(junit().getAttribute("failures")).isEqualTo("5");
    assertThat(junit().getTextContent()).contains("<b>bold & [a](b)", "]]>");
    assertThat(
            junit(
                    set("threshold", 50),
                    set("rules", Map.of("ambiguous-step", "off", "undefined-step", "off")))
                .getAttribute("failures"))
        .isEqualTo("0");
  }

  private Element junit(Option... flags) throws Exception {
    report("junit.xml", flags);
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(project.root().resolve("reports/cukecheck/cukecheck.junit.xml").toFile())
        .getDocumentElement();
  }

  @Test
  void stepTextStaysText() {
    assertThat(report("md")).contains("\\<b\\>bold \\& \\[a\\](b) \\|").doesNotContain("\033");
    assertThat(report("html")).contains("&lt;b&gt;bold").doesNotContain("<b>", "\033");
    assertThat(project.analyze().out()).doesNotContain("\033").doesNotContainPattern("(?m)^\\s*::");
    assertThat(project.analyze(reporters("github")).out().lines())
        .hasSize(4)
        .allMatch(line -> line.matches("::(error|warning|notice) file=[^\033]*"))
        .anyMatch(line -> line.contains("]]> %250A"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"json", "html", "sarif", "gitlab.json", "junit.xml", "md"})
  void everyFileShowsTheGapAndIsReproducible(String extension) {
    String cause = project.lines().getLast().at("/gaps/0/cause").asString();
    String report = report(extension, set("noMetrics", true));

    assertThat(report.replaceAll("</?code>|&#?\\w+;|\\W", ""))
        .contains(cause.replaceAll("\\W", ""));
    assertThat(report)
        .doesNotContain("parsingMs")
        .isEqualTo(report(extension, set("noMetrics", true)));
  }

  @Test
  void theTerminalShowsTheWidestGapsAndCountsTheRest() {
    project.source("d.js", "Given(`I open ${process.env.PAGE}`, function () {});\n".repeat(25));
    project.source("e.js", "require('./missing');");

    assertThat(project.analyze().out())
        .containsSubsequence("error[", "features/e.js:2", "features/c.js:4", "and 23 more");
  }

  @Test
  void backticksInAStepSurviveInThePage() {
    project.feature("b", "I run `ls` twice");

    assertThat(report("html")).contains("<h3>`I run `ls` twice` matches");
  }

  @Test
  void aReportThatCannotBeWrittenCannotCheck() {
    Result run = project.file("reports", "a file").analyze(FILES);

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("cannot write");
  }
}
