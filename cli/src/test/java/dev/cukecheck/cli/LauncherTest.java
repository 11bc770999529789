package dev.cukecheck.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the launcher on a stand-in for Java, which prints the start-up cache that it is given. */
class LauncherTest {
  private static final String JAVA =
      """
      #!/bin/sh
      for flag; do
        case $flag in
          -XX:AOTCacheOutput=*) printf sound >"${flag#*=}" ;;
          -XX:AOTCache=*) echo "started with $(cat "${flag#*=}")" ;;
        esac
      done
      """;
  private static final String LAUNCH =
      """
      set -eu
      source "$1"
      java_home=$PWD jar=$PWD/bin/java examples=none cache=$PWD/cache may_prepare=$2
      launch --version
      """;

  @TempDir private Path home;

  @BeforeEach
  void firstStart() throws IOException {
    Files.writeString(Files.createDirectory(home.resolve("lib")).resolve("modules"), "");
    Path java = Files.writeString(Files.createDirectory(home.resolve("bin")).resolve("java"), JAVA);
    assertThat(java.toFile().setExecutable(true)).isTrue();
    assertThat(launch(true)).contains("preparing", "started with sound");
  }

  @Test
  void aSoundCacheIsKeptEvenIfItWasRestored() throws IOException {
    assertThat(launch(true)).isEqualTo("started with sound\n");
    overwriteCache("sound");
    assertThat(launch(true)).isEqualTo("started with sound\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "sou", "s0und"})
  void aDamagedCacheIsNeverUsedAndIsRebuilt(String damaged) throws IOException {
    launch(true);
    overwriteCache(damaged);
    assertThat(launch(false)).isEmpty();
    assertThat(launch(true)).contains("preparing", "started with sound");
  }

  private void overwriteCache(String content) throws IOException {
    try (Stream<Path> files = Files.list(home.resolve("cache"))) {
      Path cache = files.filter(file -> file.toString().endsWith(".aot")).findAny().orElseThrow();
      Files.writeString(cache, content);
      // Some shells compare whole seconds.
      Files.setLastModifiedTime(cache, FileTime.from(Instant.now().plusSeconds(2)));
    }
  }

  private String launch(boolean mayPrepare) throws IOException {
    String script = Run.PROJECT.resolve("scripts/launch.sh").toAbsolutePath().toString();
    Process bash =
        new ProcessBuilder("bash", "-c", LAUNCH, "launch", script, String.valueOf(mayPrepare))
            .directory(home.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(bash.getInputStream().readAllBytes(), UTF_8);
    assertThat(bash.onExit().join().exitValue()).as(output).isZero();
    return output;
  }
}
