package dev.cukecheck.analyzer.report;

import static dev.cukecheck.analyzer.TestProject.given;
import static dev.cukecheck.analyzer.TestProject.reporters;
import static dev.cukecheck.analyzer.report.CausesTest.numbered;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestProject;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What GitHub and GitLab document about the reports that they read. */
class CiServicesTest {
  private TestProject project;

  @BeforeEach
  void suite(@TempDir Path root) {
    project = new TestProject(root).source("a.js", given("I pay", "pay")).feature("a", "I pay");
  }

  private JsonNode report(String reporter, String extension) {
    project.analyze(reporters(reporter));
    return JsonMapper.shared().readTree(project.read("reports/cukecheck/cukecheck." + extension));
  }

  private JsonNode sarif() {
    return report("sarif", "sarif").at("/runs/0");
  }

  private JsonNode gitLab() {
    return report("gitlab", "gitlab.json");
  }

  @Test
  void everySarifRuleHasItsDescriptionsAndItsPageAsHelp() {
    assertThat(sarif().at("/tool/driver/rules"))
        .isNotEmpty()
        .allSatisfy(
            rule -> {
              assertThat(rule.at("/fullDescription/text").asString()).hasSizeBetween(10, 1024);
              assertThat(rule.at("/help/text").asString()).contains("How to fix");
              assertThat(rule.at("/help/markdown").asString())
                  .doesNotContainPattern("]\\([^)]*\\.md");
            });
  }

  @Test
  void sarifHoldsNoMoreThanGitHubKeeps() {
    project
        .source("b.js", numbered(120, "Given('again', function () { go(%s); });"))
        .feature("b", numbered(5_100, "x"));
    JsonNode run = sarif();

    assertThat(run.get("results")).hasSize(5_000);
    assertThat(run.at("/invocations/0/properties/findingsTruncated").intValue()).isGreaterThan(100);
    assertThat(run.findValues("relatedLocations")).allMatch(related -> related.size() < 100);
  }

  @Test
  void aGitLabFingerprintStaysWhenAnEqualFindingIsAddedEarlier() {
    String scenario = " Scenario: %s\n  Given nobody knows\n";
    project.file("features/c.feature", "Feature: F\n" + scenario.formatted("old"));
    String old = gitLab().at("/0/fingerprint").asString();

    project
        .feature("b", "nobody knows")
        .file(
            "features/c.feature",
            "Feature: F\n" + scenario.formatted("new") + scenario.formatted("old"));

    assertThat(gitLab().findValuesAsString("fingerprint"))
        .hasSize(3)
        .doesNotHaveDuplicates()
        .endsWith(old);
  }

  @Test
  void aRunThatCouldNotCheckIsNotCleanInGitLab() {
    project.file("features/b.feature", "Feature: F\n Scenario: S\n  Given I pay\n nonsense\n");

    assertThat(gitLab().findValuesAsString("severity")).contains("blocker");
  }

  @Test
  void gitHubGetsTenAnnotationsOfAKindFromEachRuleInTurn() {
    project
        .source("z.js", given("twice", "a"), given("twice", "b"))
        .feature("b", numbered(30, "nobody knows %s"))
        .feature("c", "used often", "used often");

    List<String> lines = project.analyze(reporters("github")).out().lines().toList();

    assertThat(lines).filteredOn(line -> line.startsWith("::error")).hasSize(10);
    assertThat(lines.get(0)).contains("`used often`", "Also at line 4");
    assertThat(lines.get(1)).contains("title=duplicate-matcher");
    assertThat(lines.getLast()).contains("leaves out 22");
  }
}
