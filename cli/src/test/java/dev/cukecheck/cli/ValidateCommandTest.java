package dev.cukecheck.cli;

import static dev.cukecheck.cli.Run.cukecheck;
import static dev.cukecheck.cli.Run.withInput;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.kit.Kit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ValidateCommandTest {
  private static final String VALID =
      new String(Kit.bundled().sample("minimal").reference(), UTF_8);
  private static final String INVALID = VALID.replace("\"start\":7", "\"start\":8");

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void aValidStreamPasses() {
    assertThat(withInput(VALID, "validate", "-"))
        .isEqualTo(
            new Run(0, "valid: - (protocol 35.0.0, 12 envelopes, 0 errors, 0 warnings)\n", ""));
  }

  @Test
  void aFindingShowsItsPathAndBothLines() {
    Run run = withInput(INVALID, "validate", "-");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out())
        .contains(
            "error[match-argument-offset]", "-:7: $.testCase.testSteps[0]", "-:4: the pickle");
  }

  @Test
  void anUnreadableFileDoesNotStopTheOthers() throws IOException {
    Run run =
        cukecheck(
            "validate",
            folder.resolve("absent"),
            file("a", VALID),
            file("b", INVALID),
            "--format",
            "json");
    JsonNode files = JsonMapper.shared().readTree(run.out()).path("files");

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("absent: no such file");
    assertThat(files.valueStream().map(file -> file.path("valid").asBoolean()))
        .containsExactly(false, true, false);
    assertThat(files.at("/2/findings/0/line").asInt()).isEqualTo(7);
    assertThat(files.at("/2/findings/0/related/0/line").asInt()).isEqualTo(4);
  }

  @Test
  void sarifAndJunitCarryTheFinding() {
    JsonNode sarif =
        JsonMapper.shared()
            .readTree(withInput(INVALID, "validate", "-", "--format", "sarif").out());

    assertThat(sarif.at("/runs/0/results/0/ruleId").asString()).isEqualTo("match-argument-offset");
    assertThat(withInput(INVALID, "validate", "-", "--format", "junit").out())
        .contains("failures=\"1\"", "match-argument-offset at -:7");
  }

  @Test
  void optionsReachTheValidator() throws IOException {
    String prefix = VALID.substring(0, VALID.indexOf("{\"testStepFinished\""));

    assertThat(withInput(prefix, "validate", "-").exit()).isEqualTo(1);
    assertThat(withInput(prefix, "validate", "-", "--partial").exit()).isZero();
    assertThat(withInput(VALID, "validate", "-", "--protocol", "34.2.1").exit()).isEqualTo(1);
    assertThat(
            withInput(
                    VALID,
                    "validate",
                    "-",
                    "--schema",
                    file("s.json", "{\"required\": [\"meta\"]}"))
                .out())
        .contains("error[schema-valid]");
  }
}
