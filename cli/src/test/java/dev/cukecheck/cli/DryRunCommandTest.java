package dev.cukecheck.cli;

import static dev.cukecheck.cli.Run.cukecheck;
import static dev.cukecheck.cli.Run.withInput;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.kit.Kit;
import dev.cukecheck.kit.Sample;
import dev.cukecheck.stream.Envelope;
import dev.cukecheck.stream.Envelopes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class DryRunCommandTest {
  @TempDir Path root;

  private JsSuite suite() {
    return new JsSuite(root);
  }

  private static List<JsonNode> messages(Run run, String type) {
    assertThat(withInput(run.out(), "validate", "-").out()).contains(" 0 errors, 0 warnings");
    return Envelopes.readAll("run", new ByteArrayInputStream(run.out().getBytes(UTF_8))).stream()
        .filter(envelope -> envelope.type().equals(type))
        .map(Envelope::message)
        .toList();
  }

  private static List<String> statuses(Run run) {
    return messages(run, "testStepFinished").stream()
        .map(step -> step.at("/testStepResult/status").asString())
        .toList();
  }

  static List<Sample> samples() {
    return Kit.bundled().samples();
  }

  @ParameterizedTest
  @MethodSource("samples")
  void theKitApprovesIt(Sample sample) throws IOException {
    sample.copyTo(root);

    Run verdict =
        cukecheck("compare", suite().record(), "--sample", sample.name(), "--allow", "static");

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
    suite()
        .file(
            name + ".ts",
            Files.readString(root.resolve(name + ".ts")).replace(from, to.replace(";;", "\n")));

    assertThat(cukecheck("compare", suite().record(), "--sample", name, "--allow", "static").exit())
        .isEqualTo(1);
  }

  @Test
  void stepsAreSkippedUndefinedOrAmbiguous() {
    Run run =
        suite()
            .code("Given('a', f); Given('b {int}', f); Given(/^b/, f);")
            .steps("a", "c", "b 1")
            .dryRun();

    assertThat(statuses(run)).containsExactly("SKIPPED", "UNDEFINED", "AMBIGUOUS");
    assertThat(run.exit()).isEqualTo(1);
    assertThat(suite().dryRun()).isEqualTo(run);
  }

  @Test
  void aStepThatAGapCouldDefineIsNotCalledUndefined() {
    Run run =
        suite()
            .code("Given('a', f); Given(`I open ${page()}`, f);")
            .steps("I open home", "I close")
            .dryRun();

    assertThat(statuses(run)).containsExactly("SKIPPED", "UNDEFINED");
    assertThat(run.err()).contains("features/steps.js:2", "run time");
  }

  @Test
  void aMalformedPatternFailsTheRun() {
    Run run = suite().code("Given('a', f); Given('b ()', f);").steps("a").dryRun();

    assertThat(messages(run, "testRunFinished").getFirst().path("message").asString())
        .contains("refuses this pattern");
    assertThat(run.exit()).isEqualTo(1);
  }

  @Test
  void tagsSelectTestCases() {
    suite()
        .code("Given('a', f);")
        .file(JsSuite.FEATURE, "Feature: f\nScenario: s\nGiven a\n@wip\nScenario: t\nGiven b\n");
    Run run = suite().dryRun("--tags", "not @wip");

    assertThat(statuses(run)).containsExactly("SKIPPED");
    assertThat(run.exit()).isZero();
  }

  @Test
  void brokenGherkinLeavesTheOldOutput() throws IOException {
    Path output = Files.writeString(root.resolve("out.ndjson"), "old");
    Run run =
        suite()
            .code("Given('a', f);")
            .file(JsSuite.FEATURE, "Feature: f\nScenario: s\nGiven a\noops\n")
            .dryRun("--output", output);

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("shop.feature:4");
    assertThat(output).hasContent("old");
  }

  @Test
  void featuresWithoutCodeAreUndefinedButThoseWithUnreadCodeAreNotJudged() {
    assertThat(statuses(suite().steps("a").dryRun())).containsExactly("UNDEFINED");
    assertThat(suite().file("features/steps/a.py", "").dryRun().err()).contains("error", "a.py");
  }

  @Test
  void anEmptyFolderIsNoPass() {
    assertThat(suite().dryRun().exit()).isEqualTo(2);
  }
}
