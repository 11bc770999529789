package dev.cukecheck.cli;

import static dev.cukecheck.cli.Run.cukecheck;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cukecheck.kit.Kit;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Runs the real cucumber-js 12.9.0 on the kit's {@code minimal} sample. */
class CompareRealCucumberTest {
  private static final Path PROJECT = Run.PROJECT.resolve("cli/target/cucumber-js-12");

  @BeforeAll
  static void install() throws Exception {
    Files.createDirectories(PROJECT);
    boolean recentNode =
        execute("node", "--eval", "process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)")
            == 0;
    assumeTrue(recentNode || "true".equals(System.getenv("CI")), "cucumber-js 12 needs Node 20");
    for (String file : List.of("package.json", "package-lock.json")) {
      Files.write(
          PROJECT.resolve(file),
          Files.readAllBytes(Run.PROJECT.resolve("cli/src/test/cucumber-js-12").resolve(file)));
    }
    assertThat(execute("npm", "ci", "--ignore-scripts", "--prefer-offline", "--no-audit"))
        .as(CompareRealCucumberTest::log)
        .isZero();
    Kit.bundled().sample("minimal").copyTo(PROJECT);
  }

  @Test
  void approvesItsStream() throws Exception {
    Run run = compareRunOf("require('node:assert').equal(cukes, 42)");

    assertThat(run.out()).startsWith("approved");
    assertThat(run.exit()).isZero();
  }

  @Test
  void rejectsItOnceTheStepThrows() throws Exception {
    Run run = compareRunOf("throw new Error('too many')");

    assertThat(run.out())
        .contains(
            "$.testStepFinished.testStepResult.status differs",
            "\"FAILED\"",
            "$.testRunFinished.success differs");
    assertThat(run.exit()).isEqualTo(1);
  }

  private static Run compareRunOf(String body) throws Exception {
    Files.writeString(
        PROJECT.resolve("steps.js"),
        "require('@cucumber/cucumber').Given('I have {int} cukes in my belly', (cukes) => { "
            + body
            + " })");
    Files.deleteIfExists(PROJECT.resolve("out.ndjson"));
    execute(
        "node",
        "node_modules/.bin/cucumber-js",
        "--require",
        "steps.js",
        "--format",
        "message:out.ndjson",
        "minimal.feature");
    assertThat(PROJECT.resolve("out.ndjson")).as(CompareRealCucumberTest::log).isNotEmptyFile();
    return cukecheck("compare", PROJECT.resolve("out.ndjson"), "--sample", "minimal");
  }

  private static int execute(String... command) throws Exception {
    return new ProcessBuilder(command)
        .directory(PROJECT.toFile())
        .redirectErrorStream(true)
        .redirectOutput(PROJECT.resolve("log").toFile())
        .start()
        .waitFor();
  }

  private static String log() {
    return contentOf(PROJECT.resolve("log").toFile(), UTF_8);
  }
}
