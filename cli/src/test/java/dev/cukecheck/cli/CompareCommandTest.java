package dev.cukecheck.cli;

import static dev.cukecheck.cli.Run.cukecheck;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.kit.Kit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareCommandTest {
  private static final String MINIMAL =
      new String(Kit.bundled().sample("minimal").reference(), UTF_8);

  @TempDir Path folder;

  @Test
  void showsThePathAndTheLineInEachRawFile() {
    Run run =
        Run.withInput(
            "\n" + MINIMAL.replace("PASSED", "SKIPPED"), "compare", "-", "--sample", "minimal");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out())
        .isEqualTo(
            """
            $.testStepFinished.testStepResult.status differs (scenario "cukes", step "I have 42 cukes in my belly")
              actual    <stdin>:11: "SKIPPED"
              expected  minimal/minimal.ndjson:10: "PASSED"
            rejected: <stdin> (1 difference)
            """);
  }

  @Test
  void servesAGoldenStream() throws IOException {
    Path golden = Files.writeString(folder.resolve("golden.ndjson"), MINIMAL);
    Path actual =
        Files.writeString(
            folder.resolve("actual.ndjson"),
            "\uFEFF" + MINIMAL.replace("\"column\":5", "\"column\":6").replace("\n", "\r\n"));

    assertThat(cukecheck("compare", actual, golden, "--format", "json").out())
        .contains("\"coveredBy\": \"columns\"");
    assertThat(cukecheck("compare", actual, golden, "--allow", "columns").out())
        .startsWith("approved")
        .endsWith("with columns\n");
  }

  @Test
  void anInvalidStreamIsRejectedAndAnInvalidGoldenStreamStopsTheCheck() throws IOException {
    Path good = Files.writeString(folder.resolve("good.ndjson"), MINIMAL);
    Path cut = Files.write(folder.resolve("cut.ndjson"), MINIMAL.lines().limit(9).toList());

    assertThat(cukecheck("compare", cut, good))
        .matches(run -> run.exit() == 1 && run.out().contains("[run-complete]"));
    assertThat(cukecheck("compare", good, cut))
        .matches(run -> run.exit() == 2 && run.err().contains("the expected stream is not valid"));
  }

  @Test
  void needsSomethingToCompareWith() {
    assertThat(cukecheck("compare", "-"))
        .matches(run -> run.exit() == 2 && run.err().contains("--sample"));
    assertThat(cukecheck("compare", folder.resolve("absent"), "--sample", "minimal").err())
        .contains("absent: no such file");
  }
}
