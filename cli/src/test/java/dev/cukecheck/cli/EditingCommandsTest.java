package dev.cukecheck.cli;

import static dev.cukecheck.cli.Run.cukecheck;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class EditingCommandsTest {
  private static final String KEPT = "Given('I go up') { up }\n";

  @TempDir Path root;

  @BeforeEach
  void writeSuite() throws IOException {
    Files.createDirectories(steps().getParent());
    Files.writeString(steps(), KEPT + "Given('idle') { rest }\n");
    Files.writeString(
        root.resolve("features/a.feature"), "Feature: F\nScenario: S\nGiven I go up\n");
  }

  private Path steps() {
    return root.resolve("features/step_definitions/steps.rb");
  }

  @Test
  void aPatchExitsOneAndWritingNeedsGitOrPermission() {
    Run patch = cukecheck("fix", root, "--diff");
    assertThat(patch.exit()).isOne();
    assertThat(patch.out()).startsWith("--- a/features/").endsWith("-Given('idle') { rest }\n");
    assertThat(cukecheck("fix", root).exit()).isEqualTo(2);
    assertThat(steps()).content().contains("idle");

    assertThat(cukecheck("fix", root, steps(), "--allow-dirty").exit()).isZero();

    assertThat(steps()).hasContent(KEPT);
    assertThat(cukecheck("fix", root, "--diff").exit()).isZero();
    assertThat(cukecheck("fix", root, "--only", "unused").err()).contains("unused-definition");
  }

  @Test
  void renameRewordsOrExitsTwo() {
    assertThat(cukecheck("rename", root, "--at", "steps.rb", "--to", "x").exit()).isEqualTo(2);
    assertThat(cukecheck("rename", root, "--at", steps() + ":1", "--to", "idle").exit())
        .isEqualTo(2);
    assertThat(steps()).content().startsWith(KEPT);

    assertThat(cukecheck("rename", root, "--at", steps() + ":1", "--to", "I climb").exit())
        .isZero();

    assertThat(root.resolve("features/a.feature")).content().endsWith("Given I climb\n");
  }

  @Test
  void analyzeCountsTheFixesAndReportsTheirEdits() {
    Run run = cukecheck("analyze", root, "--reporters", "terminal,json,sarif", "--output", "out");

    assertThat(run.out()).contains("`cukecheck fix` can fix 1 finding.");
    JsonNode json = JsonMapper.shared().readTree(root.resolve("out/cukecheck.json"));
    assertThat(json.at("/summary/fixable").asInt()).isOne();
    assertThat(json.at("/findings/0/fix/edits/0").toString())
        .endsWith(
            "steps.rb\",\"line\":2,\"column\":1,\"endLine\":3,\"endColumn\":1,\"text\":\"\"}");
    JsonNode sarif = JsonMapper.shared().readTree(root.resolve("out/cukecheck.sarif"));
    assertThat(
            sarif
                .at("/runs/0/results/0/fixes/0/artifactChanges/0/replacements/0/deletedRegion")
                .toString())
        .isEqualTo("{\"startLine\":2,\"startColumn\":1,\"endLine\":3,\"endColumn\":1}");
  }
}
