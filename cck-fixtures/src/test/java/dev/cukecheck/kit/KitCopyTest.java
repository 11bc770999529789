package dev.cukecheck.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KitCopyTest {
  private final KitManifest manifest = Kit.bundled().manifest();
  @TempDir Path folder;
  private Path samples;

  @BeforeEach
  void vendorTheKit() {
    samples = folder.resolve("package/features");
    Kit.bundled().export(samples, false);
  }

  @Test
  void namesEachDeparture() throws IOException {
    Files.writeString(samples.resolve("minimal/minimal.ndjson"), "{}");
    Files.delete(samples.resolve("retry/retry.arguments.txt"));
    Files.writeString(samples.resolve("hooks/more.feature"), "");
    Files.writeString(samples.resolve("hooks/.DS_Store"), "");
    Files.move(samples.resolve("empty"), samples.resolve("void"));
    Path feature = samples.resolve("rules/rules.feature");
    Files.writeString(feature, Files.readString(feature).replace("\n", "\r\n"));

    assertThat(KitCopy.in(folder, manifest).verify().departures())
        .map(KitDifference::toString)
        .containsExactly(
            "missing sample: empty",
            "added sample: void",
            "changed file: minimal/minimal.ndjson",
            "missing file: retry/retry.arguments.txt",
            "line ends changed to CRLF: rules/rules.feature",
            "added file: hooks/more.feature");
  }

  @Test
  void aCopyMayLeaveOutAllOfTheTypeScript() throws IOException {
    List<String> definitions =
        manifest.files().keySet().stream().filter(path -> path.endsWith(".ts")).toList();
    for (String path : definitions) {
      Files.delete(samples.resolve(path));
    }

    KitCopy.Verification verification = KitCopy.in(folder, manifest).verify();

    assertThat(verification.departures()).isEmpty();
    assertThat(verification.absentDefinitions()).isEqualTo(definitions.size());
    assertThat(
            KitCopy.in(folder, manifest)
                .storeAs("1", new KitCache(folder.resolve("cache")))
                .verify())
        .isEmpty();
  }

  @Test
  void storesOnlyWhatAManifestForASubsetVouchesFor() {
    var subset =
        new KitManifest(
            FixtureSuite.KIT,
            "upstream",
            "abc",
            false,
            manifest.samples(),
            manifest.files().subMap("minimal/", "minimal0"));
    KitCopy copy = KitCopy.in(folder, subset);

    assertThat(copy.verify().departures()).isEmpty();
    assertThat(copy.verify().unlisted()).contains("retry/retry.ndjson");
    Kit stored = copy.storeAs("1.0.0", new KitCache(folder.resolve("cache")));
    assertThat(stored.samples())
        .hasSize(49)
        .filteredOn(Sample::hasReference)
        .map(Sample::name)
        .containsExactly("minimal");
  }

  @Test
  void neverStoresAnEditedFile() throws IOException {
    Files.writeString(samples.resolve("minimal/minimal.ndjson"), "{}");
    var cache = new KitCache(folder.resolve("cache"));

    assertThatThrownBy(() -> KitCopy.in(folder, manifest).storeAs("ours", cache))
        .hasMessageContaining("minimal/minimal.ndjson");
    assertThatThrownBy(() -> cache.kit("ours")).hasMessageContaining("is neither bundled");
  }

  @Test
  void aFolderWithoutSamplesIsNoPass() {
    assertThatThrownBy(() -> KitCopy.in(samples.resolve("minimal"), manifest))
        .hasMessageContaining("holds no sample");
  }
}
