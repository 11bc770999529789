package dev.cukecheck.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuntimeArchiveTest {
  private static final String JAR = "lib/cukecheck.jar";
  private static final String JAVA = "runtime/bin/java";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "Linux, amd64, linux-x64",
    "Linux, aarch64, linux-arm64",
    "Mac OS X, x86_64, macos-x64",
    "Mac OS X, aarch64, macos-arm64",
    "Windows Server 2022, amd64, windows-x64",
    "Windows 11, aarch64, windows-x64"
  })
  void namesThePlatform(String system, String processor, String platform) {
    assertThat(RuntimeArchive.platform(system, processor)).isEqualTo(platform);
  }

  @Test
  void refusesAPlatformWithoutARuntime() {
    assertThatThrownBy(() -> RuntimeArchive.platform("Linux", "s390x"))
        .hasMessageContainingAll("Linux on s390x", "linux-x64");
  }

  @Test
  void writesOnlyWhatIsMissingOrCutOff() throws IOException {
    Path archive = archive(Map.of(JAR, "classes", JAVA, "program", "README", "words"));
    Path home = unpack(archive);
    Files.writeString(home.resolve(JAR), "cla");
    Files.delete(home.resolve(JAVA));
    Files.setLastModifiedTime(home.resolve("README"), FileTime.fromMillis(0));

    assertThat(unpack(archive)).isEqualTo(home);
    assertThat(home.resolve(JAR)).hasContent("classes");
    assertThat(home.resolve(JAVA)).hasContent("program").isExecutable();
    assertThat(Files.getLastModifiedTime(home.resolve("README")).toMillis()).isZero();
  }

  @Test
  void anotherBuildOfTheSameVersionGetsItsOwnFolder() throws IOException {
    unpack(archive(Map.of(JAR, "old")));

    assertThat(unpack(archive(Map.of(JAR, "new"))).resolve(JAR)).hasContent("new");
  }

  @Test
  void buildsThatUnpackAtOnceAllSeeWholeFiles() throws Exception {
    String content = "classes ".repeat(500_000);
    Path archive = archive(Map.of(JAR, content));
    Callable<Boolean> build = () -> Files.readString(unpack(archive).resolve(JAR)).equals(content);
    ExecutorService builds = Executors.newFixedThreadPool(8);
    try {
      for (Future<Boolean> isWhole : builds.invokeAll(Collections.nCopies(8, build))) {
        assertThat(isWhole.get()).isTrue();
      }
    } finally {
      builds.shutdown();
    }
    assertThat(unpack(archive).resolve("lib")).isDirectoryNotContaining("glob:**.part");
  }

  @Test
  void refusesAnEntryThatLeavesItsFolder() throws IOException {
    Path archive = archive(Map.of("../../outside", "text"));

    assertThatThrownBy(() -> unpack(archive)).hasMessageContaining("leads out");
    assertThat(folder.resolve("outside")).doesNotExist();
  }

  @Test
  void namesADamagedArchive() throws IOException {
    Path archive = Files.writeString(folder.resolve("runtime.zip"), "<html>Not found</html>");

    assertThatThrownBy(() -> unpack(archive))
        .isInstanceOf(PluginException.class)
        .hasMessageContaining("cannot unpack " + archive);
  }

  private Path archive(Map<String, String> files) throws IOException {
    return Archives.write(folder.resolve("runtime.zip"), files);
  }

  private Path unpack(Path archive) {
    return RuntimeArchive.unpack(archive, folder.resolve("cache"));
  }
}
