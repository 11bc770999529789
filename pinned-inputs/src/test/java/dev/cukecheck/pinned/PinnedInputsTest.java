package dev.cukecheck.pinned;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tarball is always in place, so npm is never called. */
class PinnedInputsTest {
  private static final NpmRelease RELEASE = new NpmRelease("@shop/till", "1.2.3");

  @TempDir Path folder;
  private Path manifest;
  private Path output;
  private Npm npm;

  @BeforeEach
  void pinARelease() throws Exception {
    manifest = Files.writeString(folder.resolve("manifest.json"), "{\"packages\": []}");
    output = folder.resolve("out");
    npm = new Npm(folder);
    publish(Map.of("LICENSE", "hello\n", "data/a", "a", "data/b", "b", "database.js", "code"));
    PinnedInputs.pin(manifest, npm, RELEASE, List.of("LICENSE", "data"));
  }

  @Test
  void pinsGitBlobHashesOfTheIncludedFiles() {
    Pin pin = Manifest.read(manifest).packages().getFirst();

    assertThat(pin.files())
        .containsOnlyKeys("LICENSE", "data/a", "data/b")
        .containsEntry("LICENSE", "ce013625030ba8dba906f756967f9e9ca394464a");
    assertThat(pin.integrity()).startsWith("sha512-");
  }

  @Test
  void bundlesThePinnedFilesAndNothingElse() throws Exception {
    Files.writeString(Files.createDirectories(output).resolve("stale"), "");

    PinnedInputs.bundle(manifest, npm, output);

    assertThat(output.resolve("1.2.3/data/b")).hasContent("b");
    assertThat(output.resolve("1.2.3/LICENSE")).exists();
    assertThat(output.resolve("1.2.3/database.js")).doesNotExist();
    assertThat(output.resolve("stale")).doesNotExist();
  }

  @Test
  void namesEveryChangedMissingAndExtraFile() throws IOException {
    publish(Map.of("LICENSE", "hello\n", "data/a", "altered", "data/c", "c"));

    assertThatThrownBy(() -> PinnedInputs.bundle(manifest, npm, output))
        .hasMessageContainingAll(
            "@shop/till@1.2.3: changed data/a", "missing data/b", "extra data/c")
        .hasMessageNotContaining("LICENSE");
    assertThat(output).doesNotExist();
  }

  @Test
  void refusesToPinWhatThePackageLacks() {
    assertThatThrownBy(() -> PinnedInputs.pin(manifest, npm, RELEASE, List.of("schema")))
        .hasMessage("@shop/till@1.2.3 has no schema");
  }

  private void publish(Map<String, String> files) throws IOException {
    Path file = folder.resolve("shop-till-1.2.3.tgz");
    try (var tar = new TarArchiveOutputStream(new GZIPOutputStream(Files.newOutputStream(file)))) {
      for (var each : files.entrySet()) {
        byte[] content = each.getValue().getBytes(UTF_8);
        var entry = new TarArchiveEntry("package/" + each.getKey());
        entry.setSize(content.length);
        tar.putArchiveEntry(entry);
        tar.write(content);
        tar.closeArchiveEntry();
      }
    }
  }
}
