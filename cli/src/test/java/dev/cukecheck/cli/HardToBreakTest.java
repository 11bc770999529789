package dev.cukecheck.cli;

import static dev.cukecheck.cli.Project.given;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HardToBreakTest {
  private Project project;

  @BeforeEach
  void suite(@TempDir Path root) {
    project = new Project(root).source("a.js", given("I pay", "pay")).feature("a", "I pay");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "features/b.js | Given('x', () => f(%s));",
        "features/b.rb | Given('x') { f(%s) }",
        "B.java | class B { @io.cucumber.java.en.Given(\"x\") public void x() { f(%s); } }"
      })
  void codePastTheLimitOfNestingIsNotCalledASyntaxError(String path, String source) {
    project.file(path, source.formatted("(".repeat(2_500) + "1" + ")".repeat(2_500)));

    assertThat(project.analyze().out()).contains("gap: the code is nested past the limit of 2000");
  }

  @Test
  void anOutlineThatNoHeapCouldHoldIsRefused() {
    project.file(
        "features/b.feature",
        "Feature: F\nScenario Outline: S\n"
            + "Given <n>\n".repeat(5_000)
            + "Examples:\n| n |\n"
            + "| 1 |\n".repeat(5_000));

    Run run = project.analyze();

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("b.feature:2: the feature expands to more than 500000 steps");
  }

  @Test
  void aNumberBeyondAnyRangeIsNamed() {
    project.json(".cukecheck.json", "{'threshold': 1e99999999999}");

    assertThat(project.analyze().err()).contains(".cukecheck.json:1: threshold: the number is out");
  }

  @Test
  void aStepThatOnlyLooksLikeItsDefinitionIsToldWhy() {
    project.source("b.js", given("a café", "drink"));
    project.feature("b", Normalizer.normalize("a café", Normalizer.Form.NFD));

    assertThat(project.analyze().out()).contains("undefined-step", "differ in Unicode form");

    project.feature("b", "a café\u200b");
    assertThat(project.analyze().out()).contains("undefined-step", "a character without width");
  }

  @Test
  void aHugeStepThatCannotBeMatchedIsAGapAndNotUndefined() {
    project.source("b.js", "Given(/^(a+)+$/, function (x) { f(); });");
    project.feature("b", "a".repeat(1_000_000) + "!");

    Run run = project.analyze();

    assertThat(run.out())
        .contains("was given up", "unconfirmed")
        .doesNotContain("[undefined-step]");
    assertThat(run.exit()).isZero();
  }

  @Test
  void aFeatureIsQuotedAndSuppressedInItsOwnEncodingAndLineEnds() throws IOException {
    String text =
        "# encoding: iso-8859-1\nFeature: F\rScenario: S\r# cukecheck:ignore undefined-step -- later\rGiven I dance\rGiven déjà vu\r";
    Files.writeString(project.root().resolve("features/b.feature"), text, ISO_8859_1);

    assertThat(project.analyze().out()).contains("6 | Given déjà vu").doesNotContain("I dance");
  }

  @Test
  void aStepInAnUndeclaredEncodingIsToldWhy() throws IOException {
    project.source("b.js", given("I sit in the café", "drink"));
    Files.writeString(
        project.root().resolve("features/b.feature"),
        "Feature: F\nScenario: S\nGiven I sit in the café\n",
        ISO_8859_1);

    assertThat(project.analyze().out()).contains("is not UTF-8");
  }

  @Test
  void aReportThatCannotBeWrittenHidesNoOtherError() {
    project.file("features/b.feature", "no Gherkin").file("reports", "a file");

    assertThat(project.analyze("--reporters=json").err())
        .contains("broken Gherkin", "cannot write");
  }
}
