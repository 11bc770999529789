package dev.cukecheck.analyzer.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A dry run of one state of a suite stands for the real run; then the suite or stream is changed.
 */
class CrosscheckTest {
  private static final String CODE = "Given('I pay {int}', f);\nGiven(/^I leave$/, f);\n";

  @TempDir Path root;
  private JsSuite suite;

  @BeforeEach
  void writeSuite() {
    suite = new JsSuite(root).code(CODE).steps("I pay 3", "I leave", "I LEAVE");
  }

  private CrosscheckReport crosscheck(Path stream) {
    try (AnalysisSession session = AnalysisSession.open(root)) {
      return session.crosscheck(stream);
    }
  }

  private List<String> findings(Path stream) {
    JsonNode report = JsonMapper.shared().readTree(crosscheck(stream).json());
    return report
        .path("findings")
        .valueStream()
        .map(
            each ->
                "%s %s %s:%s"
                    .formatted(
                        each.path("severity").asString(),
                        each.path("rule").asString(),
                        each.at("/primary/path").asString(),
                        each.at("/primary/line")))
        .toList();
  }

  @Test
  void agreementSaysHowMuchWasCompared() {
    assertThat(crosscheck(suite.record()).text(false))
        .isEqualTo("no disagreement in 2 definitions and 3 steps\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "file:///ci/my%20build/features/",
        "C:\\\\ci\\\\features\\\\",
        "classpath:",
        "../dist/"
      })
  void prefixesAndLinesOfTheRunDoNotMatter(String prefix) {
    String stream =
        suite
            .dryRun()
            .out()
            .replace("\"features/", "\"" + prefix)
            .replace("/^I leave$/", "^I leave$");
    suite.code("\n\n\n" + CODE);

    assertThat(findings(suite.save(stream))).isEmpty();
  }

  @Test
  void aFilteredRunAgrees() {
    assertThat(findings(suite.save(suite.dryRun("@none").out()))).isEmpty();
  }

  @Test
  void aDefinitionThatOneSideLacksIsOneFinding() {
    Path stream = suite.record();
    suite.code("Given('I pay {int}', f);\nGiven('I leave', f);\n");

    assertThat(findings(stream))
        .containsExactlyInAnyOrder(
            "error definition-only-in-analysis features/steps.js:3",
            "error definition-only-in-run features/steps.js:3");
  }

  @Test
  void aStepThatIsBoundDifferentlyIsFound() {
    Path stream = suite.record();
    suite.code(CODE.replace("$/", "$/i"));

    assertThat(findings(stream))
        .containsExactly("error step-bound-differently features/shop.feature:7");
  }

  @Test
  void whatTheAnalyzerCalledAGapIsOnlyAWarning() {
    Path stream = suite.record();
    suite.code(CODE.replace("'I pay {int}'", "'I pay ' + amount()"));

    assertThat(findings(stream))
        .containsExactly("warning definition-only-in-run features/steps.js:2");
  }

  @Test
  void aChangedFeatureIsStaleButOtherLineEndsAreNot() throws IOException {
    Path stream = suite.record();

    suite.file(
        JsSuite.FEATURE, Files.readString(root.resolve(JsSuite.FEATURE)).replace("\n", "\r\n"));
    assertThat(findings(stream)).isEmpty();
    suite.steps("I pay 4");
    assertThat(findings(stream)).containsExactly("error stale-feature features/shop.feature:1");
  }

  @Test
  void aStreamThatProvesNothingCannotBeChecked() {
    String stream = suite.dryRun().out();

    for (String useless :
        List.of(
            "",
            "oops",
            stream.substring(0, stream.indexOf("{\"testRunFinished")),
            stream.replace("shop.feature", "other.feature"))) {
      assertThatThrownBy(() -> crosscheck(suite.save(useless)))
          .isInstanceOf(CannotCheckException.class);
    }
  }
}
