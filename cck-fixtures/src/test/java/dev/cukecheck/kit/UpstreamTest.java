package dev.cukecheck.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jgit.api.Git;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpstreamTest {
  @TempDir Path clone;
  @TempDir Path folder;
  private Git git;
  private KitCache cache;

  @BeforeEach
  void release() throws Exception {
    git = Git.init().setDirectory(clone.toFile()).call();
    cache = new KitCache(folder.resolve("cache"));
    write("one/one.feature", "hello\n");
    write("one/one.ndjson", "first");
    write("one/.gitattributes", "");
    write("two/two.feature", "two");
    commit("v1.0.0");
  }

  @AfterEach
  void close() {
    git.close();
  }

  @Test
  void saysThatSshNeedsAClient() {
    assumeTrue(System.getenv("GIT_SSH") == null);

    assertThatThrownBy(() -> Upstream.open(FixtureSuite.KIT, "git@kit.invalid:kit.git"))
        .hasMessageContaining("set GIT_SSH=ssh");
  }

  @Test
  void hashesComeFromTheCommitAndNotFromTheWorkTree() throws Exception {
    write("one/one.feature", "edited, and not committed");

    try (Upstream upstream = Upstream.open(FixtureSuite.KIT, clone.toString())) {
      Kit kit = upstream.storeAs("v1.0.0", "1.0.0", cache);

      assertThat(kit.manifest().revision()).isEqualTo(git.getRepository().resolve("HEAD").name());
      assertThat(kit.manifest().files())
          .containsOnlyKeys("one/one.feature", "one/one.ndjson", "two/two.feature")
          .containsEntry("one/one.feature", "ce013625030ba8dba906f756967f9e9ca394464a");
      assertThat(cache.kit("1.0.0").sample("one").read("one.feature"))
          .asString(UTF_8)
          .isEqualTo("hello\n");
    }
  }

  @Test
  void reportsDriftThroughAUrl() throws Exception {
    write("one/one.ndjson", "second");
    write("one/one.ts", "");
    write("three/three.feature", "three");
    git.rm().addFilepattern("devkit/samples/two").call();
    commit("v2.0.0");

    try (Upstream upstream = Upstream.open(FixtureSuite.KIT, clone.toUri().toString())) {
      KitManifest old = upstream.manifest("v1.0.0");

      assertThat(old.departuresOf(upstream.manifest(old.revision()))).isEmpty();
      assertThat(old.departuresOf(upstream.manifest("v2.0.0")))
          .map(KitDifference::toString)
          .containsExactly(
              "missing sample: two",
              "added sample: three",
              "changed file: one/one.ndjson",
              "added file: one/one.ts");
    }
  }

  @Test
  void anInterruptedSyncLeavesTheOldVersionWhole() throws Exception {
    write("one/one.ndjson", "second");
    write("two/two.feature", "lost");
    commit("v2.0.0");
    String lost = Blobs.hash("lost".getBytes(UTF_8));
    Files.delete(clone.resolve(".git/objects/" + lost.substring(0, 2) + "/" + lost.substring(2)));

    try (Upstream upstream = Upstream.open(FixtureSuite.KIT, clone.toString())) {
      upstream.storeAs("v1.0.0", "latest", cache);
      assertThatThrownBy(() -> upstream.storeAs("v2.0.0", "latest", cache))
          .hasMessageContaining("two/two.feature");
    }

    assertThat(cache.kit("latest").verify()).isEmpty();
    assertThat(cache.kit("latest").sample("one").reference()).asString(UTF_8).isEqualTo("first");
  }

  @Test
  void oneReleaseNeverTakesTheNumberOfAnother() throws Exception {
    write("one/one.ndjson", "second");
    commit("v2.0.0");

    try (Upstream upstream = Upstream.open(FixtureSuite.KIT, clone.toString())) {
      assertThatThrownBy(() -> upstream.storeAs("v1.0.0", "3.0.0", cache))
          .hasMessageContaining("this is kit 1.0.0");
      assertThatThrownBy(() -> upstream.storeAs("HEAD~1", "2.0.0", cache))
          .hasMessageContaining("other files than the release v2.0.0");
      upstream.storeAs("HEAD", "3.0.0", cache);
      upstream.storeAs("HEAD", "3.0.0", cache);
      assertThatThrownBy(() -> upstream.storeAs("HEAD~1", "3.0.0", cache))
          .hasMessageContaining("stored already");
    }
    assertThat(cache.kit("3.0.0").sample("one").reference()).asString(UTF_8).isEqualTo("second");
  }

  @Test
  void aManifestGivesItsOwnFilesWhateverElseIsStored() throws Exception {
    write("one/one.ndjson", "second");
    commit("v2.0.0");
    Path file = folder.resolve("kit.json");

    try (Upstream upstream = Upstream.open(FixtureSuite.KIT, clone.toString())) {
      upstream.storeAs("v2.0.0", "ours", cache);
      upstream.manifest("v1.0.0").export(file);
      assertThatThrownBy(() -> cache.kit("ours", file)).hasMessageContaining("kit sync --manifest");
      upstream.storeFiles(KitManifest.read(file), cache);
    }
    assertThat(cache.kit("ours", file).sample("one").reference())
        .asString(UTF_8)
        .isEqualTo("first");
  }

  @Test
  void aDamagedCacheIsNoticed() throws IOException {
    try (Upstream upstream = Upstream.open(FixtureSuite.KIT, clone.toString())) {
      Kit kit = upstream.storeAs("v1.0.0", "1.0.0", cache);
      Files.writeString(
          cache.folder().resolve("blobs").resolve(kit.manifest().files().get("one/one.ndjson")),
          "other");

      assertThat(kit.verify())
          .map(KitDifference::toString)
          .containsExactly("changed file: one/one.ndjson");
      assertThatThrownBy(() -> kit.sample("one").reference())
          .hasMessageContaining("no longer has its pinned hash");
    }
  }

  @Test
  void aManifestNeverRecordsAPassword() throws IOException {
    git.getRepository()
        .getConfig()
        .setString("remote", "origin", "url", "https://me:secret@example.invalid/kit.git");
    git.getRepository().getConfig().save();

    try (Upstream upstream = Upstream.open(FixtureSuite.KIT, clone.toString())) {
      assertThat(upstream.manifest("HEAD").source()).isEqualTo("https://example.invalid/kit.git");
    }
  }

  @Test
  void namesWhatCannotBeFound() {
    assertThatThrownBy(() -> Upstream.open(FixtureSuite.KIT, folder.toString()))
        .hasMessageContaining("neither a Git repository nor a URL");
    assertThatThrownBy(() -> Upstream.open(FixtureSuite.KIT, folder.toUri().toString()))
        .hasMessageContaining("cannot clone");
    try (Upstream upstream = Upstream.open(FixtureSuite.KIT, clone.toString())) {
      assertThatThrownBy(() -> upstream.manifest("v9")).hasMessageEndingWith("has no revision v9");
      assertThatThrownBy(() -> upstream.manifest("a".repeat(40)))
          .hasMessageContaining("has no revision");
      assertThatThrownBy(() -> upstream.storeAs("HEAD", "../up", cache))
          .hasMessageContaining("is not a kit version");
    }
  }

  private void write(String path, String text) throws IOException {
    Path file = clone.resolve("devkit/samples").resolve(path);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private void commit(String tag) throws Exception {
    git.add().addFilepattern(".").call();
    git.commit().setMessage(tag).setSign(false).call();
    git.tag().setName(tag).setSigned(false).call();
  }
}
