package dev.cukecheck.analyzer;

import static dev.cukecheck.analyzer.TestProject.given;
import static dev.cukecheck.analyzer.TestProject.set;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.cukecheck.analyzer.config.Flags;
import dev.cukecheck.analyzer.gate.git.Checkout;
import dev.cukecheck.analyzer.source.FileTree;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The analyzer on a file system with the drives, separators and names of Windows. */
class WindowsPathsTest {
  private final FileSystem windows =
      Jimfs.newFileSystem(
          Configuration.windows().toBuilder().setRoots("C:\\", "\\\\server\\share\\").build());
  private final Path root = windows.getPath("C:\\work\\Web Shop");
  private final TestProject project =
      new TestProject(root)
          .source("pay.js", given("I pay", "pay"))
          .feature("new/pay", "I pay")
          .feature("old/dance", "I dance");

  @AfterEach
  void close() throws IOException {
    windows.close();
  }

  @Test
  void findingsHaveForwardSlashes() {
    assertThat(project.findings()).containsExactly("undefined-step old/dance.feature:3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "features\\old",
        ".\\features\\old\\",
        "features\\**\\dance.feature",
        "features\\old\\*.feature",
        "C:\\work\\Web Shop\\features\\old",
        "c:/work/web shop/features/old/**"
      })
  void aGlobMayBeSpelledAsWindowsDoes(String glob) {
    assertThat(project.findings(set("exclude", List.of(glob)))).isEmpty();
  }

  @Test
  void aBackslashBeforeABracketStillEscapesIt() {
    project.feature("[id]/sing", "I sing");

    assertThat(project.findings(set("exclude", List.of("features/\\[id\\]"))))
        .containsExactly("undefined-step old/dance.feature:3");
  }

  @Test
  void bracesAfterABackslashKeepTheirCommaInAFlag() {
    var flags = new Flags().list("exclude", "--exclude", List.of("features\\{old,older}\\dance*"));

    try (AnalysisSession session = AnalysisSession.open(root, null, flags)) {
      assertThat(session.judge().active()).isEmpty();
    }
  }

  @Test
  void aSuppressionMayHaveBackslashesAndIsPlacedWithSlashes() {
    project.json(
        ".config/cuke-dedup.json",
        """
        {'version': 1, 'suppressions': [
          {'rule': 'undefined-step', 'reason': 'old', 'path': 'features\\\\old\\\\'},
          {'rule': 'undefined-step', 'reason': 'gone', 'path': 'gone'}]}
        """);

    assertThat(project.findings()).containsExactly("unused-suppression .config/cuke-dedup.json:3");
  }

  @Test
  void theWayFromTheTopOfACheckoutIsSpelledAsGitDoes() throws IOException {
    Files.createDirectory(windows.getPath("C:\\work\\.git"));

    assertThat(Checkout.around(root.resolve("features")))
        .map(Checkout::prefix)
        .contains("Web Shop/features/");
  }

  @Test
  void namesThatWindowsForbidsAreSimplyAbsent() {
    project
        .source("odd.js", "try { require('./a:b?raw'); require('virtual:<steps>'); } catch {}")
        .file(
            "odd/odd_test.go",
            "package odd\nimport (\n\"github.com/cucumber/godog\"\n\"x/a:b\"\n)\n");

    assertThat(FileTree.onDisk(root).resolve("features/a:b?raw")).isEmpty();
    assertThat(project.analyze().err()).doesNotContain("error");
  }

  @Test
  void aServerIsOutsideTheRootWithoutBeingAsked() {
    assertThat(FileTree.onDisk(root).resolve("//server/share/absent.js"))
        .map(FileTree.Target::kind)
        .contains(FileTree.Kind.OUTSIDE);
  }

  @Test
  void aFileThatIsImportedInTwoLetterCasesLoadsOnce() {
    project.source("more.js", "require('./PAY.js');", given("I dance", "dance"));

    assertThat(project.findings()).isEmpty();
  }

  @Test
  void aRenamingFindsItsFileInAnyLetterCase() {
    try (AnalysisSession session = project.open()) {
      assertThat(session.rename("Features/PAY.js", 2, "I settle").files())
          .map(change -> change.path())
          .containsExactly("features/new/pay.feature", "features/pay.js");
    }
  }
}
