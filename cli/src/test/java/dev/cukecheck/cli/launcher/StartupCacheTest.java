package dev.cukecheck.cli.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Uses a stand-in for Java, which records the word "sound" and counts its runs. */
@DisabledOnOs(OS.WINDOWS)
class StartupCacheTest {
  private static final String JAVA =
      """
      #!/bin/sh
      echo run >>"$0.log"
      for option; do
        case $option in -XX:AOTCacheOutput=*) printf sound >"${option#*=}" ;; esac
      done
      """;
  private static final Map<String, String> IN_CI = Map.of("CI", "true");

  @TempDir private Path home;
  @TempDir private Path folder;
  private Path jar;
  private StartupCache cache;

  @BeforeEach
  void install() throws IOException {
    Files.createDirectory(home.resolve("examples"));
    Files.writeString(Files.createDirectory(home.resolve("lib")).resolve("modules"), "");
    Path java = Files.writeString(Files.createDirectory(home.resolve("bin")).resolve("java"), JAVA);
    assertThat(java.toFile().setExecutable(true)).isTrue();
    jar = Files.writeString(home.resolve("lib/cukecheck.jar"), "one");
    cache = new StartupCache(new Installation(jar, home));
  }

  @Test
  void isRecordedOnce() {
    assertThat(find(Map.of()).orElseThrow()).hasContent("sound").hasParentRaw(folder);
    assertThat(find(Map.of())).isPresent();
    assertThat(home.resolve("bin/java.log")).hasContent("run");
  }

  @Test
  void isRecordedInCiOnlyIfAFolderWasChosen() {
    assertThat(find(IN_CI)).isEmpty();
    assertThat(find(Map.of("CI", "true", "CUKECHECK_CACHE", folder.toString()))).isPresent();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "sou", "s0und"})
  void aDamagedOneIsNeverUsedAndIsRecordedAgain(String damaged) throws IOException {
    Files.writeString(find(Map.of()).orElseThrow(), damaged);
    assertThat(find(IN_CI)).isEmpty();
    assertThat(find(Map.of()).orElseThrow()).hasContent("sound");
  }

  @Test
  void aFailedRecordingIsNotRepeated() throws IOException {
    Files.writeString(home.resolve("bin/java"), JAVA + "exit 1");
    assertThat(find(Map.of())).isEmpty();
    assertThat(find(Map.of())).isEmpty();
    assertThat(home.resolve("bin/java.log")).hasContent("run");
  }

  @Test
  void aReadyMadeOneServesWithoutAFolderAndAfterAnInstallerChangedTheTimes() throws IOException {
    cache.recordReadyMade();
    FileTime recorded = Files.getLastModifiedTime(jar);
    Files.setLastModifiedTime(jar, FileTime.from(Instant.now()));
    assertThat(cache.find(Optional.empty(), IN_CI)).contains(home.resolve("lib/startup.aot"));
    assertThat(Files.getLastModifiedTime(jar)).isEqualTo(recorded);
  }

  @ParameterizedTest
  @ValueSource(strings = {"lib/cukecheck.jar", "lib/modules", "lib/startup.aot"})
  void aReadyMadeOneIsPassedOverIfAnyPartIsAnother(String part) throws IOException {
    cache.recordReadyMade();
    Files.writeString(home.resolve(part), "two");
    assertThat(find(IN_CI)).isEmpty();
    assertThat(find(Map.of()).orElseThrow()).hasParentRaw(folder);
  }

  private Optional<Path> find(Map<String, String> environment) {
    return cache.find(Optional.of(folder), environment);
  }
}
