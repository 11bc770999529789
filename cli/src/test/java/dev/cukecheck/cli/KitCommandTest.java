package dev.cukecheck.cli;

import static dev.cukecheck.cli.Run.cukecheck;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.kit.Kit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jgit.api.Git;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KitCommandTest {
  @TempDir Path folder;

  @Test
  void listsExportsAndVerifies() throws IOException {
    assertThat(cukecheck("kit", "list").out().lines())
        .hasSize(49)
        .contains("minimal", "retry  --retry 2");
    assertThat(cukecheck("kit", "verify").exit()).isZero();
    assertThat(cukecheck("kit", "export", folder).exit()).isZero();
    assertThat(cukecheck("kit", "verify", folder).exit()).isZero();

    Files.writeString(folder.resolve("minimal/minimal.feature"), "");
    Run run = cukecheck("kit", "verify", folder);

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).startsWith("changed file: minimal/minimal.feature\n");
  }

  @Test
  void aProfileCanPinWhatWasSynced() throws Exception {
    Path clone = folder.resolve("clone");
    Path manifest = folder.resolve("manifest.json");
    Path cache = folder.resolve("cache");
    try (Git git = Git.init().setDirectory(clone.toFile()).call()) {
      Kit.bundled().sample("minimal").copyTo(clone.resolve("devkit/samples/minimal"));
      git.add().addFilepattern(".").call();
      git.commit().setMessage("Release").setSign(false).call();
      git.tag().setName("v1.0.0").setSigned(false).call();
    }
    Path profile =
        Files.writeString(
            folder.resolve("p.yml"),
            "{implementation: x, kit: 1.0.0, protocol: 35.0.0, command: [cat, minimal.ndjson]}");

    assertThat(cukecheck("conform", "--profile", profile, "--cache", cache).err())
        .contains("kit sync --pin v1.0.0");
    assertThat(
            cukecheck(
                    "kit",
                    "sync",
                    "--repository",
                    clone,
                    "--pin",
                    "v1.0.0",
                    "--manifest",
                    manifest,
                    "--cache",
                    cache)
                .exit())
        .isZero();
    assertThat(cukecheck("conform", "--profile", profile, "--cache", cache).out())
        .endsWith("1 of 1 approved\n");
    assertThat(cukecheck("kit", "sync", "--repository", clone, "--manifest", manifest).out())
        .startsWith("verified");
    assertThat(cukecheck("kit", "sync", "--repository", clone, "--drift", "HEAD"))
        .matches(run -> run.exit() == 1 && run.out().contains("missing sample: retry\n"));

    Files.writeString(clone.resolve("devkit/samples/minimal/minimal.feature"), "edited");
    assertThat(
            cukecheck(
                    "kit",
                    "sync",
                    "--package",
                    clone,
                    "--manifest",
                    manifest,
                    "--as",
                    "2",
                    "--cache",
                    cache)
                .exit())
        .isEqualTo(1);
    assertThat(cache.resolve("2.json")).doesNotExist();
  }
}
