package dev.cukecheck.cli;

import static dev.cukecheck.cli.Project.given;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No command overwrites a user's file, and none that fails leaves an old pass behind. */
class OutputSafetyTest {
  private static final String FILES = "--reporters=json,html,sarif,gitlab,junit,markdown";

  @TempDir private Path root;
  private Project project;

  @BeforeEach
  void suite() {
    project =
        new Project(root)
            .source("a.js", given("I pay", "pay"), given("twice", "one"), given("twice", "two"))
            .feature("a", "I pay");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"analyze --emit-pairs", "analyze --emit-fingerprints", "dry-run --output"})
  void aWriterReplacesItsOwnOutputAndNothingElse(String command) {
    String[] words = command.split(" ", -1);
    String feature = project.read("features/a.feature");

    Run refused = Run.cukecheck(words[0], root, words[1], root.resolve("features/a.feature"));
    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.err()).contains("a.feature exists and is not");
    assertThat(project.read("features/a.feature")).isEqualTo(feature);

    for (int run = 0; run < 2; run++) {
      assertThat(Run.cukecheck(words[0], root, words[1], root.resolve("out")).exit()).isLessThan(2);
      assertThat(project.read("out")).isNotEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"json", "html", "sarif", "gitlab.json", "junit.xml", "md"})
  void aReportReplacesNoOtherFileOfItsName(String extension) {
    project.file("docs/cukecheck." + extension, "How we use cukecheck");

    assertThat(project.analyze(FILES, "--output=docs").exit()).isEqualTo(2);
    assertThat(project.read("docs/cukecheck." + extension)).isEqualTo("How we use cukecheck");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--threshold=abc",
        "--threshold=200",
        "--no-such-flag",
        "--reporters=jsno",
        "--baseline=missing.json",
        "--config=missing.json"
      })
  void aRunThatCannotStartLeavesNoOldReport(String mistake) {
    project.file("out/notes.md", "mine").analyze(FILES, "--output=out");
    assertThat(root.resolve("out").toFile().list()).hasSize(7);

    assertThat(project.analyze(mistake, FILES, "--output=out").exit()).isEqualTo(2);
    assertThat(root.resolve("out").toFile().list()).containsExactly("notes.md");
  }

  @Test
  void aBrokenConfigurationLeavesNoOldReportInTheDefaultFolder() {
    project.analyze(FILES);

    assertThat(project.file(".cukecheck.json", "{").analyze().exit()).isEqualTo(2);
    assertThat(root.resolve("reports/cukecheck")).isEmptyDirectory();
  }

  @Test
  void aMistakenConfigurationLeavesNoOldReportInItsOwnFolder() {
    project.json(".cukecheck.json", "{'output': 'out'}").analyze(FILES);
    project.json(".cukecheck.json", "{'output': 'out', 'treshold': 1}");

    assertThat(project.analyze(FILES).exit()).isEqualTo(2);
    assertThat(root.resolve("out")).isEmptyDirectory();
  }

  @Test
  void theReportsOfReportersThatWereNotChosenStay() {
    project.analyze(FILES);

    assertThat(project.analyze("--threshold=abc").exit()).isEqualTo(2);
    assertThat(root.resolve("reports/cukecheck").toFile().list()).hasSize(6);
  }
}
