package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.analyzer.TestProject.baseline;
import static dev.cukecheck.analyzer.TestProject.failOnNew;
import static dev.cukecheck.analyzer.TestProject.pruneBaseline;
import static dev.cukecheck.analyzer.TestProject.set;
import static dev.cukecheck.analyzer.TestProject.updateBaseline;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestProject;
import dev.cukecheck.analyzer.TestProject.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Release 0.1.0 wrote this suite's baseline, under the configuration and comments beside it, and
 * then found nothing new. Never regenerate the file: it stands for those that users have.
 */
class FirstReleaseTest {
  private static final Path SUITE =
      Path.of(System.getProperty("project.root"), "analyzer/src/test/resources/written-by-0.1.0");
  private static final String STEPS = "features/step_definitions/desk/loans.rb";
  private static final TestProject.Option BASELINE = baseline("baseline.json");

  private TestProject project;

  @BeforeEach
  void copy(@TempDir Path root) throws IOException {
    project = new TestProject(root);
    try (Stream<Path> all = Files.walk(SUITE)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        project.file(SUITE.relativize(file).toString(), Files.readString(file));
      }
    }
  }

  private void assertAllAccepted(TestProject.Option option) {
    assertThat(project.findings(BASELINE, option)).isEmpty();
    assertThat(project.analyze(BASELINE, option, failOnNew(0)).exit()).isZero();
  }

  @Test
  void everythingStaysAcceptedOrSuppressed() {
    assertAllAccepted(set("noMetrics", true));
    assertAllAccepted(set("threshold", 0));
    assertThat(project.findings()).noneMatch(one -> one.startsWith("unused-suppression"));
    assertThat(project.judge(BASELINE).confirmed())
        .map(one -> one.finding().rule() + ": " + one.suppression().orElseThrow())
        .contains(
            "ambiguous-step: accepted by the baseline",
            "duplicate-matcher: accepted by the baseline",
            "parameterization-candidate: accepted by the baseline",
            "undefined-nested-step: accepted by the baseline",
            "undefined-step: accepted by the baseline",
            "undefined-step: checked by eye",
            "unused-definition: accepted by the baseline",
            "unused-definition: For debugging",
            "unused-definition: for the stocktaking in spring");
  }

  @Test
  void whatIsAddedIsStillNew() {
    project.file(STEPS, project.read(STEPS) + "Given('I borrow a map') { desk.lend('map') }\n");
    project.feature("more", "I borrow a map", "I whisper");

    assertThat(project.findings(BASELINE))
        .map(finding -> finding.split(" ", 2)[0])
        .containsExactlyInAnyOrder("parameterization-candidate", "undefined-step");
  }

  @Test
  void aMendedTypingMistakeStaysAccepted() {
    for (String file : List.of(STEPS, "features/loans.feature")) {
      project.file(file, project.read(file).replace("I renew my loans", "I renew my lonas"));
    }

    assertAllAccepted(set("threshold", 0));
  }

  @Test
  void aSuppressionOfAdviceThatIsNoLongerGivenIsNotNew() {
    String comment = "# cukecheck:ignore %s -- known\nGiven('I leave')";
    String steps = project.read(STEPS);

    project.file(
        STEPS, steps.replace("Given('I leave')", comment.formatted("overlapping-matcher")));
    assertAllAccepted(set("noMetrics", true));

    project.file(STEPS, steps.replace("Given('I leave')", comment.formatted("unused-definition")));
    assertThat(project.findings(BASELINE))
        .singleElement()
        .asString()
        .startsWith("unused-suppression");
  }

  @Test
  void ofNewGapsOnlyASyntaxErrorCounts() {
    project
        .file("features/pages.rb", "Given(\"I open #{ENV['PAGE']}\") { visit }\n")
        .feature("more", "I open it");
    Result run = project.analyze(BASELINE, failOnNew(0));
    assertThat(run.exit()).isZero();
    assertThat(run.err()).contains("version 1", "--update-baseline");

    project.file("features/pages.rb", "Given('I open it') do\n");
    assertThat(project.analyze(BASELINE, failOnNew(0)).exit()).isEqualTo(1);
  }

  @Test
  void pruningKeepsTheVersionAndUpdatingRaisesIt() {
    project.file(STEPS, project.read(STEPS).replaceFirst(".*reading room.*\n", ""));

    project.analyze(BASELINE, pruneBaseline());
    assertThat(project.read("baseline.json"))
        .contains("\"cukecheckBaseline\": 1")
        .doesNotContain("reading room");
    assertAllAccepted(set("noMetrics", true));

    assertThat(project.analyze(BASELINE, updateBaseline()).err()).contains("adds nothing");
    assertThat(project.read("baseline.json")).contains("\"cukecheckBaseline\": 2");
    assertAllAccepted(set("noMetrics", true));
  }
}
