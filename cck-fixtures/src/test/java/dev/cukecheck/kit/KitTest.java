package dev.cukecheck.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KitTest {
  private final Kit kit = Kit.bundled();
  @TempDir Path folder;

  @Test
  void bundlesEverySampleWithItsPinnedFiles() {
    assertThat(kit.samples())
        .hasSize(49)
        .allMatch(sample -> sample.hasReference() && !sample.features().isEmpty());
    assertThat(kit.verify()).isEmpty();
  }

  @Test
  void knowsASamplesArguments() {
    assertThat(kit.sample("retry").arguments()).containsExactly("--retry", "2");
    assertThat(kit.sample("minimal").arguments()).isEmpty();
    assertThat(kit.samples())
        .filteredOn(Sample::setsOrder)
        .map(Sample::name)
        .containsExactly("multiple-features-reversed");
  }

  @Test
  void suggestsTheNearestSample() {
    assertThatThrownBy(() -> kit.sample("minmal")).hasMessageContaining("did you mean `minimal`?");
  }

  @Test
  void exportKeepsAFileThatWasEdited() throws IOException {
    kit.export(folder, false);
    kit.export(folder, false);
    Path edited = Files.writeString(folder.resolve("minimal/minimal.feature"), "mine");
    Path licence = Files.writeString(folder.resolve("LICENSE"), "mine too");

    assertThatThrownBy(() -> kit.export(folder, false))
        .hasMessageEndingWith("other content:\n" + licence + "\n" + edited);
    assertThat(edited).hasContent("mine");

    kit.export(folder, true);
    assertThat(edited).content().startsWith("Feature: minimal");
    assertThat(folder.resolve("LICENSE")).content().contains("MIT");
  }

  @Test
  void aLoopOfLinksInACopyIsNamed() throws IOException {
    kit.export(folder, false);
    Files.createSymbolicLink(folder.resolve("minimal/loop"), Path.of(".."));

    assertThatThrownBy(() -> KitCopy.in(folder, kit.manifest()).verify())
        .hasMessageEndingWith("minimal/loop leads in a circle");
  }

  @Test
  void aManifestReplacesOnlyAManifest() throws IOException {
    Path file = folder.resolve("kit.json");
    kit.manifest().export(file);
    kit.manifest().export(file);
    assertThat(KitManifest.read(file)).isEqualTo(kit.manifest());

    Files.writeString(file, "{}");
    assertThatThrownBy(() -> kit.manifest().export(file)).hasMessageContaining("not overwritten");
    assertThat(file).hasContent("{}");
  }

  @Test
  void aManifestCannotPointOutsideItsSamples() throws IOException {
    Path manifest =
        Files.writeString(
            folder.resolve("manifest.json"),
            """
            {"revision": "r", "samples": ["a"], "files": {"a/../../b": "%s"}}
            """
                .formatted("0".repeat(40)));

    assertThatThrownBy(() -> KitManifest.read(manifest))
        .hasMessageContaining("a/../../b is not a file of a listed sample");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "[]", "{", "{\"revision\": \"r\", \"samples\": [{}], \"files\": [1]}"})
  void refusesWhatIsNoManifest(String text) throws IOException {
    Path manifest = Files.writeString(folder.resolve("manifest.json"), text);

    assertThatThrownBy(() -> KitManifest.read(manifest))
        .hasMessageContaining("is not a kit manifest");
  }
}
