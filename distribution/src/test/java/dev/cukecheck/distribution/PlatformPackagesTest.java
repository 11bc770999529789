package dev.cukecheck.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.tar.TarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class PlatformPackagesTest {
  private static final Path SOURCES =
      Path.of(System.getProperty("project.root"), "distribution/src");

  @TempDir Path scratch;
  @TempDir Path output;

  @ParameterizedTest
  @CsvSource({
    "linux-x64,   tar.gz, manylinux_2_28_x86_64,  linux,  x64,   x86_64-linux-gnu-a.so",
    "linux-arm64, tar.gz, manylinux_2_34_aarch64, linux,  arm64, aarch64-linux-gnu-a.so",
    "macos-x64,   tar.gz, macosx_12_0_x86_64,     darwin, x64,   x86_64-macos-a.dylib",
    "macos-arm64, tar.gz, macosx_12_0_arm64,      darwin, arm64, aarch64-macos-a.dylib",
    "windows-x64, zip,    win_amd64,              win32,  x64,   x86_64-windows-a.dll",
  })
  void packagesAreForOnePlatform(
      String platform, String format, String tag, String os, String cpu, String library)
      throws Exception {
    InstalledFolder folder = pack(Platform.named(platform));

    assertThat(output.toFile().list())
        .containsExactlyInAnyOrder(
            "cukecheck-" + platform + "-1.2.3.tgz",
            "cukecheck-1.2.3-" + platform + "." + format,
            "cukecheck-1.2.3-py3-none-" + tag + ".whl");
    try (var jar = new ZipFile(folder.jar().toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .containsExactlyInAnyOrder("Main.class", "lib/" + library);
    }
    JsonNode manifest = manifest("cukecheck-" + platform + "-1.2.3.tgz");
    assertThat(manifest.at("/os/0").asString()).isEqualTo(os);
    assertThat(manifest.at("/cpu/0").asString()).isEqualTo(cpu);
    assertThat(manifest.get("name").asString()).isEqualTo("@cukecheck/" + platform);
  }

  @Test
  void theWheelRecordsEveryFile() throws Exception {
    pack(Platform.WINDOWS_X64);

    try (var wheel =
        new ZipFile(output.resolve("cukecheck-1.2.3-py3-none-win_amd64.whl").toFile())) {
      ZipEntry record = wheel.getEntry("cukecheck-1.2.3.dist-info/RECORD");
      assertThat(wheel.getInputStream(record))
          .asString(UTF_8)
          .hasLineCount(wheel.size())
          .contains(
              "\"cukecheck/home/LICENSE\",sha256=ungWv48Bz-pBQUDeXa4iI7ADYaOWF3qctBD_YfIAFa0,3\n");
    }
  }

  private InstalledFolder pack(Platform platform) throws Exception {
    var folder = new InstalledFolder(scratch.resolve("cukecheck-1.2.3"), platform);
    Jars.writeText(folder.root().resolve("LICENSE"), "abc");
    Jars.writeText(folder.root().resolve("runtime/lib/libjvm.so"), "GLIBC_2.3.4 GLIBC_2.28");
    Jars.write(
        folder.jar(),
        Map.of(
            "Main.class", "",
            "lib/x86_64-linux-gnu-a.so", "GLIBC_2.14",
            "lib/aarch64-linux-gnu-a.so", "GLIBC_2.34",
            "lib/x86_64-macos-a.dylib", "",
            "lib/aarch64-macos-a.dylib", "",
            "lib/x86_64-windows-a.dll", ""));
    NativeLibraries.keepOnly(platform, folder.jar());
    PlatformPackages.write(folder, SOURCES, scratch, output);
    return folder;
  }

  private JsonNode manifest(String name) throws IOException {
    try (var gzip = new GZIPInputStream(Files.newInputStream(output.resolve(name)));
        var tar = new TarFile(gzip.readAllBytes())) {
      return JsonMapper.shared().readTree(tar.getInputStream(tar.getEntries().getFirst()));
    }
  }
}
