package dev.cukecheck.analyzer.runs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.analyzer.runs.JsSuite.Written;
import dev.cukecheck.stream.Envelope;
import dev.cukecheck.stream.Envelopes;
import dev.cukecheck.stream.StreamValidator;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class DryRunTest {
  @TempDir Path root;

  private JsSuite suite() {
    return new JsSuite(root);
  }

  private static List<JsonNode> messages(Written run, String type) {
    assertThat(
            new StreamValidator()
                .validate("run", new ByteArrayInputStream(run.out().getBytes(UTF_8)))
                .findings())
        .isEmpty();
    return Envelopes.readAll("run", new ByteArrayInputStream(run.out().getBytes(UTF_8))).stream()
        .filter(envelope -> envelope.type().equals(type))
        .map(Envelope::message)
        .toList();
  }

  private static List<String> statuses(Written run) {
    return messages(run, "testStepFinished").stream()
        .map(step -> step.at("/testStepResult/status").asString())
        .toList();
  }

  @Test
  void stepsAreSkippedUndefinedOrAmbiguous() {
    Written run =
        suite()
            .code("Given('a', f); Given('b {int}', f); Given(/^b/, f);")
            .steps("a", "c", "b 1")
            .dryRun();

    assertThat(statuses(run)).containsExactly("SKIPPED", "UNDEFINED", "AMBIGUOUS");
    assertThat(run.succeeded()).isFalse();
    assertThat(suite().dryRun()).isEqualTo(run);
  }

  @Test
  void aStepThatAGapCouldDefineIsNotCalledUndefined() {
    Written run =
        suite()
            .code("Given('a', f); Given(`I open ${page()}`, f);")
            .steps("I open home", "I close")
            .dryRun();

    assertThat(statuses(run)).containsExactly("SKIPPED", "UNDEFINED");
    assertThat(run.warnings()).contains("features/steps.js:2", "run time");
  }

  @Test
  void aMalformedPatternFailsTheRun() {
    Written run = suite().code("Given('a', f); Given('b ()', f);").steps("a").dryRun();

    assertThat(messages(run, "testRunFinished").getFirst().path("message").asString())
        .contains("refuses this pattern");
    assertThat(run.succeeded()).isFalse();
  }

  @Test
  void tagsSelectTestCases() {
    suite()
        .code("Given('a', f);")
        .file(JsSuite.FEATURE, "Feature: f\nScenario: s\nGiven a\n@wip\nScenario: t\nGiven b\n");
    Written run = suite().dryRun("not @wip");

    assertThat(statuses(run)).containsExactly("SKIPPED");
    assertThat(run.succeeded()).isTrue();
  }

  @Test
  void featuresWithoutCodeAreUndefinedButThoseWithUnreadCodeAreNotJudged() {
    assertThat(statuses(suite().steps("a").dryRun())).containsExactly("UNDEFINED");
    assertThatThrownBy(suite().file("features/steps/a.php", "")::dryRun)
        .hasMessageContaining("a.php");
  }

  @Test
  void anEmptyFolderIsNoPass() {
    assertThatThrownBy(suite()::dryRun).hasMessageContaining("no feature files");
  }
}
