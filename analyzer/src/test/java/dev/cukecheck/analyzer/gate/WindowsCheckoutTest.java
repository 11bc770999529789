package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.analyzer.TestProject.baseline;
import static dev.cukecheck.analyzer.TestProject.changedSince;
import static dev.cukecheck.analyzer.TestProject.failOnNew;
import static dev.cukecheck.analyzer.TestProject.fromRef;
import static dev.cukecheck.analyzer.TestProject.given;
import static dev.cukecheck.analyzer.TestProject.set;
import static dev.cukecheck.analyzer.TestProject.updateBaseline;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.TestProject;
import dev.cukecheck.analyzer.gate.git.History;
import dev.cukecheck.analyzer.source.FileTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A suite that was committed on Linux, and cloned with the defaults of Git for Windows. */
class WindowsCheckoutTest {
  private TestProject clone;

  @BeforeEach
  void cloneOldSuite(@TempDir Path folder) throws IOException {
    var origin =
        new TestProject(folder.resolve("origin"))
            .source("pay.js", given("I pay", "pay"), given("I settle", "pay"), "Given(`\n`, f);")
            .feature("shop", "I pay", "I settle", "I dance");
    Files.createSymbolicLink(origin.root().resolve("link.txt"), Path.of("features/pay.js"));
    origin.analyze(baseline("baseline.json"), updateBaseline());
    origin
        .commit()
        .git("clone", "--config=core.autocrlf=true", "--config=core.symlinks=false", ".", "../pc");
    clone = new TestProject(folder.resolve("pc"));
    assertThat(clone.read("features/pay.js")).contains("\r\n");
  }

  @Test
  void onlyWhatWasAddedIsNew() {
    assertThat(clone.findings(changedSince("main"))).isEmpty();
    clone.file("features/shop.feature", clone.read("features/shop.feature") + "And I sing\r\n");

    assertThat(clone.findings(fromRef("main"))).containsExactly("undefined-step shop.feature:6");
    assertThat(clone.findings(baseline("baseline.json")))
        .containsExactly("undefined-step shop.feature:6");
  }

  @Test
  void anUnchangedFileReadsAsItDoesToday() {
    for (String file : new String[] {"features/pay.js", "link.txt"}) {
      byte[] then = atHead(head -> read(head, head.resolve(file).orElseThrow().path()));

      assertThat(clone.root().resolve(file)).hasBinaryContent(then);
    }
    assertThat(clone.analyze(fromRef("main"), failOnNew(0)).exit()).isZero();
  }

  @Test
  void aRevisionIgnoresLetterCaseWhereTheFileSystemDoes() {
    assertThat(this.<Boolean>atHead(head -> head.resolve("Features/PAY.js").isPresent())).isFalse();
    clone.git("config", "core.ignorecase", "true");

    assertThat(this.<String>atHead(head -> head.resolve("Features/PAY.js").orElseThrow().path()))
        .isEqualTo("features/pay.js");
  }

  @Test
  void gitAppliesAPatchAndTheLineEndsStay() throws IOException {
    String before = clone.read("features/shop.feature");
    try (AnalysisSession session = clone.open()) {
      Files.write(
          clone.root().resolve("patch"), session.rename("features/pay.js", 2, "I tip").patch());
    }

    clone.git("apply", "patch");

    assertThat(clone.read("features/shop.feature")).isEqualTo(before.replace("I pay", "I tip"));
  }

  @Test
  void lineEndsChangeNoFingerprintAndNoReport(@TempDir Path folder) {
    var project = new TestProject(folder).feature("a", "a", "b");
    String steps =
        """
        using Reqnroll;
        [Binding] class Steps {
          [Given("a")] void A() { Send(@"one
            two"); Send($@"{this} one
            two"); }
          [Given("b")] void B() { Send(@"one
            two"); Send($@"{this} one
            two"); }
        }
        """;
    project.file(
        "Specs.csproj",
        "<Project Sdk='Microsoft.NET.Sdk'><ItemGroup><PackageReference Include='Reqnroll.NUnit'/></ItemGroup></Project>");

    assertThat(outputsOf(project, steps.replace("\n", "\r\n")))
        .isEqualTo(outputsOf(project, steps))
        .contains("\"leftHandler\":\"[Given");
  }

  private static String outputsOf(TestProject project, String steps) {
    try (AnalysisSession session = project.file("Steps.cs", steps).open()) {
      session.writeFingerprints(Path.of("fingerprints"));
    }
    return project.read("fingerprints")
        + project.lines(set("noMetrics", true), set("threshold", 0));
  }

  private <R> R atHead(Function<FileTree, R> reader) {
    try (History history = History.of(clone.root())) {
      return history.read(history.commit("HEAD"), FileTree.onDisk(clone.root()), reader);
    }
  }

  private static byte[] read(FileTree tree, String file) {
    try {
      return tree.read(file, 10_000);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
