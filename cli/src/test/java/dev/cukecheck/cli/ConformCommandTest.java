package dev.cukecheck.cli;

import static dev.cukecheck.cli.Run.cukecheck;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.kit.Kit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConformCommandTest {
  @TempDir Path folder;

  @Test
  void runsACommandOnStandardOutputAndRendersTheSameFromTheResultFile() throws IOException {
    Path profile = profile("command: [cat, '{sample}.ndjson']");

    Run run =
        cukecheck(
            "conform",
            "--profile",
            profile,
            "--sample",
            "minimal,retry",
            "--output",
            folder.resolve("first"));
    Run again =
        cukecheck(
            "conform",
            "--results",
            folder.resolve("first/fake.json"),
            "--output",
            folder.resolve("second"));

    assertThat(run.out())
        .isEqualTo(
            """
            approved  minimal
            approved  retry

            passed: fake on kit 31.0.2: 2 of 49 approved, 47 not run
            """);
    assertThat(run.err()).contains("[2/2]");
    assertThat(folder.resolve("first/fake/retry.ndjson"))
        .hasBinaryContent(Kit.bundled().sample("retry").reference());
    assertThat(again.out()).isEqualTo(run.out());
    for (String report : List.of("index.html", "support.md", "fake.svg", "fake.junit.xml")) {
      assertThat(folder.resolve("second").resolve(report))
          .hasSameBinaryContentAs(folder.resolve("first").resolve(report));
    }
  }

  @Test
  void replacesTheStreamsOfARunThatBrokeOffButNotTheUsersOwn() throws IOException {
    Path out = folder.resolve("out");
    Path profile = profile("command: [cat, minimal.ndjson]");
    Object[] command = {"conform", "--profile", profile, "--sample", "minimal", "--output", out};
    Path mine = Files.createDirectories(out.resolve("fake")).resolve("minimal.ndjson");
    Files.writeString(mine, "{}");

    assertThat(cukecheck(command).err()).contains("are not overwritten");
    assertThat(mine).hasContent("{}");

    Files.delete(mine);
    assertThat(cukecheck(command).exit()).isZero();
    Files.delete(out.resolve("fake.json"));
    assertThat(cukecheck(command).exit()).isZero();
  }

  @Test
  void replacesEarlierReportsButNoOtherFile() throws IOException {
    Path out = folder.resolve("out");
    Object[] command = {
      "conform",
      "--profile",
      profile("command: [cat, minimal.ndjson]"),
      "--sample",
      "minimal",
      "--output",
      out
    };
    assertThat(cukecheck(command).exit()).isZero();
    assertThat(cukecheck(command).exit()).isZero();

    for (String name : List.of("index.html", "support.md", "fake.svg", "fake.json")) {
      Path mine = Files.writeString(out.resolve(name), "mine");
      Run run = cukecheck(command);

      assertThat(run.err())
          .contains(name + " exists and is not an earlier report")
          .doesNotContain("[1/1]");
      assertThat(mine).hasContent("mine");
      Files.delete(mine);
    }
  }

  @Test
  void judgesRecordedStreams() throws IOException {
    Path streams = folder.resolve("streams");
    Kit.bundled().export(streams, false);
    Files.delete(streams.resolve("rules/rules.ndjson"));

    Run run = cukecheck("conform", "--profile", profile(""), "--streams", streams);

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out())
        .contains("no output: there is no recorded rules.ndjson")
        .endsWith("48 of 49 approved, 1 error\n");
  }

  @Test
  void aStarterProfileSaysWhichProgramIsMissing() {
    Path profile = folder.resolve("new.yml");
    assertThat(cukecheck("conform", "--init", "--profile", profile).exit()).isZero();

    Run run = cukecheck("conform", "--profile", profile);

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("run-sample is not an executable file");
  }

  @Test
  void acceptingTodaysFailuresLeavesARatchet() throws IOException {
    Path streams = folder.resolve("streams");
    Kit.bundled().export(streams, false);
    Path profile = profile("");
    Files.move(streams.resolve("rules/rules.ndjson"), folder.resolve("rules"));
    Object[] check = {
      "conform", "--profile", profile, "--streams", streams, "--sample", "rules,minimal"
    };

    assertThat(cukecheck("conform", "--profile", profile, "--streams", streams, "--accept").out())
        .endsWith("48 of 49 approved, 1 excluded\n");
    assertThat(cukecheck(check))
        .matches(run -> run.exit() == 0 && run.err().contains("1 exclusion still to be explained"));

    Files.move(folder.resolve("rules"), streams.resolve("rules.ndjson"));
    assertThat(cukecheck(check).out()).contains("the exclusion of `rules` is no longer needed");
  }

  @Test
  void aRunThatBreaksOffLeavesNoEarlierReport() throws IOException {
    Path out = folder.resolve("out");
    cukecheck(
        "conform",
        "--profile",
        profile("command: [cat, minimal.ndjson]"),
        "--sample",
        "minimal",
        "--output",
        out);
    assertThat(out.resolve("fake.junit.xml")).exists();

    assertThat(
            cukecheck("conform", "--profile", profile("command: [./absent]"), "--output", out)
                .exit())
        .isEqualTo(2);
    assertThat(out.resolve("fake.junit.xml")).doesNotExist();
  }

  private Path profile(String rest) throws IOException {
    return Files.writeString(
        folder.resolve("profile.yml"),
        "implementation: fake\nkit: 31.0.2\nprotocol: 35.0.0\n" + rest);
  }
}
