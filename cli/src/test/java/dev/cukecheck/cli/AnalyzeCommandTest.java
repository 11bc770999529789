package dev.cukecheck.cli;

import static dev.cukecheck.cli.Project.given;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class AnalyzeCommandTest {
  private Project project;

  @BeforeEach
  void cleanSuite(@TempDir Path root) {
    project = new Project(root).source("a.js", given("I pay", "pay")).feature("a", "I pay");
  }

  @Test
  void aCleanSuitePassesUnderEitherName() {
    Run run = project.analyze();

    assertThat(run.exit()).isZero();
    assertThat(run.out())
        .isEqualTo(
            """
            Read 1 definition in 1 file, and 1 step in 1 feature.
            Found 0 errors, 0 warnings and 0 gaps.
            Passed.
            """);
    assertThat(Run.cukecheck("check", project.root())).isEqualTo(run);
    assertThat(project.root().resolve("reports")).doesNotExist();
  }

  @Test
  void anErrorFailsAndShowsBothEnds() {
    Run run = project.source("b.js", given("I pay", "charge")).analyze();

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out())
        .contains("error[duplicate-matcher]", given("I pay", "pay"), given("I pay", "charge"))
        .contains("help: ", "Failed: 2 of 2 definitions are duplicates (100.00%)");
  }

  @Test
  void aWarningPassesUntilItsRuleIsRaised() {
    project.source("b.js", given("nobody calls", "idle"));

    assertThat(project.analyze().exit()).isZero();
    assertThat(project.analyze("--rule", "unused-definition=error").exit()).isEqualTo(1);
    assertThat(project.findings("--rule", "unused-definition=off")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "66.66, 1", "66.67, 0", "100, 0"})
  void theThresholdIsComparedUnrounded(String threshold, int exit) {
    project.source("b.js", given("nobody calls", "one"), given("nobody calls", "two"));

    assertThat(project.analyze("--threshold", threshold).exit()).isEqualTo(exit);
  }

  @Test
  void theThresholdCountsOnlyErrorsOfPairRulesAndExcusesNoOthers() {
    project.source("b.js", given("I pay", "charge"));

    assertThat(project.analyze("--threshold=100").out()).contains("1 error from ambiguous-step");
    assertThat(project.analyze("--rule=ambiguous-step=off", "--rule=duplicate-matcher=warn").exit())
        .isZero();
  }

  @Test
  void tagsSpareScenariosFromUndefinedStep() {
    project.file("features/b.feature", "@manual\nFeature: F\n Scenario: S\n  Given I look\n");

    assertThat(project.findings()).containsExactly("undefined-step b.feature:4");
    assertThat(project.findings("--tags", "not @manual")).isEmpty();
  }

  @Test
  void brokenGherkinBeatsFindingsAndStillLeavesReports() {
    project.source("b.js", given("I pay", "charge")).file("features/b.feature", "Feature: F\n@\n|");

    Run run = project.analyze("--reporters=json");

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("features/b.feature:");
    assertThat(project.read("reports/cukecheck/cukecheck.json"))
        .contains("duplicate-matcher", "\"outcome\": \"cannot-check\"");
  }

  @Test
  void aGapPassesAsIncompleteUnlessAFlagRejectsIt() {
    project.source("b.js", "Given(`I open ${process.env.PAGE}`, function () {});");

    assertThat(project.analyze().out()).contains("gap: ", "Passed, but incomplete: 1 gap");
    assertThat(project.analyze("--fail-on-unparseable").exit()).isZero();
    assertThat(project.analyze("--fail-on-incomplete").exit()).isEqualTo(2);
  }

  @Test
  void aSyntaxErrorIsAGapUnlessAFlagRejectsIt() {
    project.source("b.js", "Given('x', function ( {");

    assertThat(project.analyze().exit()).isZero();
    Run strict = project.analyze("--fail-on-unparseable");
    assertThat(strict.exit()).isEqualTo(2);
    assertThat(strict.err()).contains("features/b.js:");
  }

  @Test
  void aRootWithNothingToCheckIsAnErrorUnlessTheUserAllowsIt(@TempDir Path empty) {
    assertThat(new Project(empty).analyze().exit()).isEqualTo(2);
    assertThat(project.analyze("--definitions=typo/**").exit()).isEqualTo(2);
    assertThat(new Project(empty.resolve("missing")).analyze().err()).contains("missing");

    Run allowed =
        new Project(empty).json(".cukecheck.json", "{'requireDefinitions':false}").analyze();
    assertThat(allowed.exit()).isZero();
    assertThat(allowed.out()).contains("Nothing was checked").doesNotContain("Passed");
  }

  @Test
  void sourcesWithoutDefinitionsAreNotCalledAPass() {
    project.source("a.js", "// to do");
    assertThat(project.analyze().exit()).isEqualTo(2);

    project.json(".cuke-dedup.json", "{}");
    assertThat(project.analyze().out()).contains("Nothing was checked").doesNotContain("Passed");
    assertThat(project.analyze().exit()).isZero();
    assertThat(project.analyze("--require-definitions").exit()).isEqualTo(2);
  }

  @Test
  void withoutFeaturesNothingIsCalledUnused() throws IOException {
    Files.delete(project.root().resolve("features/a.feature"));

    assertThat(project.findings()).isEmpty();
    assertThat(project.analyze().out()).contains("Passed, but on definitions alone");
    assertThat(project.analyze("--require-features").exit()).isEqualTo(2);
  }

  @Test
  void globFlagsSplitAtCommasOutsideBraces() {
    project.source("b.ts", given("b", "one")).source("c.mjs", given("c", "two"));
    project.source("d.cjs", given("d", "three"));

    assertThat(project.findings("--definitions", "features/*.{js,ts},*.cjs"))
        .containsExactly("unused-definition b.ts:2", "unused-definition d.cjs:2");
    assertThat(project.findings("--exclude", "*.{ts,mjs}", "--exclude", "*.cjs")).isEmpty();
  }

  @Test
  void hiddenAndGeneratedFoldersAreReadOnlyOnRequest() {
    project.source(".old/b.js", given("b", "one")).source("target/c.js", given("c", "two"));

    assertThat(project.findings("--definitions=**/*.js")).isEmpty();
    assertThat(project.findings("--definitions=**/*.js", "--include-hidden"))
        .containsExactly("unused-definition .old/b.js:2");
    assertThat(project.findings("--definitions=**/*.js", "--no-default-excludes"))
        .containsExactly("unused-definition target/c.js:2");
  }

  @Test
  void discoveryIsExplainedOnStandardError() {
    project.source("b.js", given("b", "one")).file(".cuke-dedupignore", "b.js\n");

    Run run = project.analyze("--explain-discovery");

    assertThat(run.out()).isEqualTo(project.analyze().out());
    assertThat(run.err())
        .contains("definition features/a.js", "feature features/a.feature", "scope ")
        .contains("skipped: features/b.js");
  }

  @Test
  void fingerprintsAndPairsAreWrittenFromTheRoot() {
    project.source("b.js", given("I pay", "charge"));

    project.analyze("--emit-fingerprints=all.jsonl", "--emit-pairs=pairs.jsonl");

    assertThat(project.read("all.jsonl").lines().map(JsonMapper.shared()::readTree))
        .map(line -> line.get("matcher").asString())
        .containsExactly("I pay", "I pay");
    JsonNode pair = JsonMapper.shared().readTree(project.read("pairs.jsonl"));
    assertThat(pair.findValuesAsString("path")).containsExactly("features/a.js", "features/b.js");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --threshold=101                                 | from 0 to 100
          --threshold=NaN                                 | from 0 to 100
          --rule=unused-definitions=off                   | did you mean `unused-definition`
          --rule=unused-definition                        | RULE=SEVERITY
          --rule=unused-definition=fatal                  | error, off, warning
          --reporters=serif                               | did you mean `sarif`
          --reporters=terminal,jsonl                      | standard output
          --tags=(@a                                      | --tags
          --max-candidate-comparisons=2000001             | from 1 to 2000000
          --max-structural-class-comparisons=0            | from 1 to 250000
          --config=missing.json                           | missing.json
          --fail-on-new                                   | needs --baseline
          --update-baseline                               | needs --baseline
          --baseline=b --fail-on-new=-1                   | 0 or more
          --baseline=b --baseline-from-ref=HEAD           | exclude each other
          --baseline=b --update-baseline --fail-on-new    | --fail-on-new
          --baseline=b --update-baseline --changed-since=x| --changed-since
          --changed-since=                                | is empty
          """)
  void aMistakenFlagIsNamed(String flags, String complaint) {
    Run run = project.analyze((Object[]) flags.split(" "));

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(complaint);
    assertThat(run.out()).isEmpty();
  }
}
