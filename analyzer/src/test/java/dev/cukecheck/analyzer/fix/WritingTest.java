package dev.cukecheck.analyzer.fix;

import static dev.cukecheck.analyzer.fix.Editing.REQUIRE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WritingTest {
  private static final String FIRST = "features/a b.js";
  private static final String LAST = "features/é.js";

  @TempDir Path root;

  @BeforeEach
  void writeSuite() {
    project()
        .feature("a", "one", "two", "three", "four")
        .file(
            FIRST,
            REQUIRE
                + "Given('one', () => one());\r\nGiven('two', () => two());\r\nGiven('gone', () => {});")
        .file("features/emptied.js", REQUIRE + "Given('idle', () => {});\n")
        .file(
            LAST,
            REQUIRE
                + "Given('three', () => c());\nGiven('four', () => d());\nGiven('spare', () => {});\n");
  }

  private TestProject project() {
    return new TestProject(root);
  }

  private Changes changes() {
    try (AnalysisSession session = AnalysisSession.open(root)) {
      return session.fix(FixOptions.SAFE);
    }
  }

  private String status() {
    return project().git("status", "--porcelain");
  }

  @Test
  void writesWhatThePatchSaysAndKeepsPermissions() throws IOException {
    Files.setPosixFilePermissions(
        root.resolve(FIRST), PosixFilePermissions.fromString("rwxr-x---"));
    project().commit();
    Changes changes = changes();
    Files.write(root.resolve(".git/fix.patch"), changes.patch());

    changes.write(false);

    assertThat(status().lines()).hasSize(3);
    assertThat(Files.getPosixFilePermissions(root.resolve(FIRST)))
        .isEqualTo(PosixFilePermissions.fromString("rwxr-x---"));
    project().git("add", "--all");
    String written = project().git("write-tree");
    project().git("reset", "--hard");
    project().git("apply", "--index", ".git/fix.patch");
    assertThat(project().git("write-tree")).isEqualTo(written);
  }

  @Test
  void deletesOnlyWhatGitCanBringBack() {
    assertThatThrownBy(() -> changes().write(false))
        .hasMessageContaining("not in a Git repository");
    project().commit().file(LAST, project().read(LAST) + "Given('new', () => {});\n");
    assertThatThrownBy(() -> changes().write(false)).hasMessageContainingAll(LAST, "--allow-dirty");
    assertThat(status().lines()).hasSize(1);

    changes().write(true);

    assertThat(project().read(LAST)).doesNotContain("new");
  }

  @Test
  void writesNothingIfAFileHasChangedSinceItWasRead() {
    Changes changes = changes();
    project().file(LAST, "// Rewritten.\n").commit();

    assertThatThrownBy(() -> changes.write(true))
        .hasMessageContaining("has changed since it was read");
    assertThat(status()).isEmpty();
  }

  @Test
  void putsEveryFileBackIfOneCannotBeReplaced() {
    project().commit();
    var writer =
        new ChangeWriter(
            root,
            (from, to) -> {
              if (to.endsWith(LAST)) {
                throw new IOException("No space left on device");
              }
              ChangeWriter.ATOMIC.move(from, to);
            });

    assertThatThrownBy(() -> writer.write(changes().files()))
        .hasMessageContainingAll("nothing was changed", "No space");
    assertThat(status()).isEmpty();
  }

  @Test
  void leavesInstalledPackagesAlone() {
    project()
        .file("node_modules/kit/index.js", REQUIRE + "Given('five', () => e());\n")
        .json(
            "cucumber.json",
            "{'default': {'require': ['features/*.js', 'node_modules/kit/index.js']}}");

    try (AnalysisSession session = AnalysisSession.open(root)) {
      assertThatThrownBy(() -> session.rename("node_modules/kit/index.js", 2, "six"))
          .hasMessageContaining("installed package");
    }
  }
}
