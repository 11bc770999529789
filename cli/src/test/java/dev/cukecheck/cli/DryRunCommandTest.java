package dev.cukecheck.cli;

import static dev.cukecheck.cli.Project.given;
import static dev.cukecheck.cli.Run.cukecheck;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.kit.Kit;
import dev.cukecheck.kit.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DryRunCommandTest {
  @TempDir Path root;

  private Project suite() {
    return new Project(root).source("a.js", given("a", "a")).feature("a", "a");
  }

  private Path record() {
    Path stream = root.resolve(".runs/run.ndjson");
    cukecheck("dry-run", root, "--output", stream);
    return stream;
  }

  static List<Sample> samples() {
    return Kit.bundled().samples();
  }

  @ParameterizedTest
  @MethodSource("samples")
  void theKitApprovesIt(Sample sample) throws IOException {
    sample.copyTo(root);

    Run verdict = cukecheck("compare", record(), "--sample", sample.name(), "--allow", "static");

    assertThat(verdict.exit()).as(verdict.out()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          parameter-types   | import assert   | ;;import assert
          parameter-types   | ([A-Z]{3})-     | [A-Z]{3}-
          hooks-conditional | @fail-before    | @other
          minimal           | {int}           | {word}
          """)
  void theStaticAllowanceStillSeesWhatIsDecidedBeforeARun(String name, String from, String to)
      throws IOException {
    Kit.bundled().sample(name).copyTo(root);
    new Project(root)
        .file(
            name + ".ts",
            Files.readString(root.resolve(name + ".ts")).replace(from, to.replace(";;", "\n")));

    assertThat(cukecheck("compare", record(), "--sample", name, "--allow", "static").exit())
        .isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          behave==1.2.6     ; Scenario: s%n * a pot:%n  | a |
          behave==1.3.3     ; Background:%n Given a <it>%nScenario Outline: s%n Given a pot%nExamples:%n|it|%n|pot|
          pytest-bdd==6.1.1 ; Scenario: s%n Given a pot%n   of tea
          """)
  void itIsValidWhereTheRunnerHasItsOwnGherkin(String requirement, String scenario) {
    var project =
        new Project(root)
            .file("requirements.txt", requirement)
            .file("features/a.feature", "Feature: f\n" + scenario.replace("%n", "\n"));
    if (requirement.startsWith("behave")) {
      project.file("features/steps/a.py", "@given('a pot')\ndef pot(context): pass\n");
    } else {
      project.file(
          "test_a.py",
          "from pytest_bdd import *\nscenarios('features')\n@given('a pot\\nof tea')\ndef pot(): pass\n");
    }

    Run verdict = cukecheck("validate", record());

    assertThat(verdict.exit()).as(verdict.out()).isZero();
    assertThat(cukecheck("dry-run", root).exit()).isZero();
  }

  @Test
  void theExitCodeIsThatOfTheSelectedScenarios() {
    suite().file("features/b.feature", "@wip\nFeature: f\nScenario: s\nGiven b\n");

    assertThat(cukecheck("dry-run", root).exit()).isEqualTo(1);
    assertThat(cukecheck("dry-run", root, "--tags", "not @wip").exit()).isZero();
  }

  @Test
  void theOutputReplacesOnlyAnEarlierDryRun() {
    Project project = suite();
    String feature = project.read("features/a.feature");

    assertThat(cukecheck("dry-run", root, "--output", record()).exit()).isZero();
    assertThat(cukecheck("dry-run", root, "--output", root.resolve("features/a.feature")).exit())
        .isEqualTo(2);
    assertThat(project.read("features/a.feature")).isEqualTo(feature);
  }

  @Test
  void brokenGherkinLeavesNoEarlierRunBehind() {
    Project project = suite();
    Path stream = record();
    project.file("features/a.feature", "Feature: f\nScenario: s\nGiven a\noops\n");

    Run run = cukecheck("dry-run", root, "--output", stream);

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("a.feature:4");
    assertThat(stream).doesNotExist();
  }

  @Test
  void aStreamCanBeCrosscheckedAndAnalyzed() {
    Project project = suite();
    Path stream = record();
    assertThat(cukecheck("crosscheck", root, stream).exit()).isZero();
    assertThat(project.analyze("--messages", stream).exit()).isZero();
    assertThat(project.analyze("--messages", stream, "--changed-since=main").err())
        .contains("--messages describes one revision");

    project.source("a.js", given("b", "b"));
    Run run = cukecheck("crosscheck", root, stream, "--format", "json");
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).contains("\"agree\": false");
  }
}
