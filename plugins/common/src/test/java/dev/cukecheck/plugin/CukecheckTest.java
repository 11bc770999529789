package dev.cukecheck.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.plugin.Outcome.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The runtime is a shell script here. */
@DisabledOnOs(OS.WINDOWS)
class CukecheckTest {
  @TempDir Path root;

  @Test
  void argumentsStayText() throws IOException {
    Outcome outcome =
        runtime("printf '%s\\n' \"$@\"")
            .analyze(root, List.of(), List.of("--tags", "not @a and \"$HOME\"", "*"));

    assertThat(outcome.lines())
        .containsExactly(
            "analyze",
            root.toString(),
            "--build-tasks=" + root.resolve("out/build-tasks.json"),
            "--output=" + root.resolve("out"),
            "--tags",
            "not @a and \"$HOME\"",
            "*");
  }

  @ParameterizedTest
  @CsvSource({
    "exit 0, PASSED, ''",
    "exit 1, FINDINGS, analyze.log",
    "echo 'cukecheck: error: no definitions' >&2; exit 2, CANNOT_CHECK, check: no definitions",
    "echo Error: Could not create the Java Virtual Machine.; exit 1, CANNOT_CHECK, exit code 1",
    "echo \\# There is insufficient memory; exit 1, CANNOT_CHECK, exit code 1",
    "kill -9 $$, CANNOT_CHECK, exit code 137"
  })
  void theExitCodeDecides(String script, Status status, String message) throws IOException {
    Outcome outcome = runtime(script).analyze(root, List.of(), List.of());

    assertThat(outcome.status()).isEqualTo(status);
    assertThat(outcome.message()).contains(message);
  }

  @Test
  void aPatchIsKeptApartFromTheLog() throws IOException {
    Outcome outcome =
        runtime("printf -- '-a\\r\\n'; echo Would change >&2")
            .fix(root, List.of(), List.of("--diff"));

    assertThat(Files.readString(root.resolve("out/fix.patch"))).isEqualTo("-a\r\n");
    assertThat(outcome.lines()).containsExactly("Would change");
  }

  @Test
  void anImplementationGetsItsClassPathThroughOneJar() throws IOException {
    Path classes = Files.createDirectory(root.resolve("my classes"));
    Outcome outcome =
        runtime("echo \"$CLASSPATH\"")
            .conform(root, List.of(classes, root.resolve("a.jar")), List.of());

    try (var jar = new JarFile(outcome.lines().get(0))) {
      assertThat(jar.getManifest().getMainAttributes().getValue("Class-Path"))
          .isEqualTo(root.toUri() + "my%20classes/ " + root.toUri() + "a.jar");
    }
  }

  @Test
  @Timeout(60)
  void cancellingTheBuildEndsTheProcessAndItsChildren() throws Exception {
    Cukecheck cukecheck = runtime("sleep 600 & echo $! >id; mv id child; wait");
    var build = new Thread(() -> cukecheck.analyze(root, List.of(), List.of()));
    build.setUncaughtExceptionHandler((thread, stopped) -> {});
    build.start();
    while (!Files.exists(root.resolve("child"))) {
      Thread.sleep(10);
    }
    long id = Long.parseLong(Files.readString(root.resolve("child")).strip());
    ProcessHandle child = ProcessHandle.of(id).orElseThrow();

    build.interrupt();
    build.join();

    // An orphan that nobody has collected yet counts as alive, but has no command.
    while (child.info().command().isPresent()) {
      TimeUnit.MILLISECONDS.sleep(10);
    }
    assertThat(child.info().command()).isEmpty();
  }

  private Cukecheck runtime(String script) throws IOException {
    Path archive = Archives.write(root.resolve("runtime.zip"), Map.of("cukecheck", script));
    return new Cukecheck(archive, root.resolve("cache"), root.resolve("out"));
  }
}
