package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.analyzer.TestProject.baseline;
import static dev.cukecheck.analyzer.TestProject.failOnNew;
import static dev.cukecheck.analyzer.TestProject.given;
import static dev.cukecheck.analyzer.TestProject.pruneBaseline;
import static dev.cukecheck.analyzer.TestProject.set;
import static dev.cukecheck.analyzer.TestProject.updateBaseline;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestProject;
import dev.cukecheck.analyzer.TestProject.Result;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Updating and pruning the baseline file. */
class StoredBaselineTest {
  private static final TestProject.Option BASELINE = baseline("b.json");

  private TestProject project;

  @BeforeEach
  void adoptedSuite(@TempDir Path root) {
    project =
        new TestProject(root)
            .source("a.js", given("I pay", "pay"))
            .source("idle.js", given("nobody calls", "idle"))
            .feature("a", "I pay", "I look", "I listen");
    project.analyze(BASELINE, updateBaseline());
  }

  @Test
  void anUpdateSaysByRuleWhatItAddsAndDrops() {
    project.feature("a", "I pay", "I open it", "nobody calls", "I look", "I sing", "I dance");
    project.source("b.js", "Given(`I open ${process.env.PAGE}`, function () {});");

    Result run = project.analyze(BASELINE, updateBaseline());

    assertThat(run.exit()).isZero();
    assertThat(run.err())
        .contains(
            "it adds 1 gap, 1 unconfirmed undefined-step,",
            "2 undefined-step, and drops 1 undefined-step, 1 unused-definition");
    Result next = project.analyze(BASELINE, failOnNew(0));
    assertThat(next.exit()).isZero();
    assertThat(next.err()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"features, typo/**", "definitions, typo/**", "exclude, *.feature"})
  void aRunThatMissedItsFilesWritesNothingAndCannotCheck(String key, String glob) {
    String before = project.read("b.json");

    for (TestProject.Option edit : List.of(updateBaseline(), pruneBaseline())) {
      Result run = project.analyze(BASELINE, edit, set(key, List.of(glob)));
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.err()).contains("b.json was NOT written");
      assertThat(project.read("b.json")).isEqualTo(before);
    }
  }

  @Test
  void aLibraryOfStepsMaySayThatItHasNoFeatures() {
    project.json(".cukecheck.json", "{'requireFeatures': false, 'exclude': ['*.feature']}");

    assertThat(project.analyze(BASELINE, updateBaseline()).exit()).isZero();
    assertThat(project.analyze(BASELINE, failOnNew(0)).exit()).isZero();
  }

  @Test
  void pruningRemovesWhatIsFixedAndAcceptsNothingNew() {
    project.feature("a", "I pay", "I look", "I sing");
    assertThat(project.analyze(BASELINE).err()).contains("(1 undefined-step)", "--prune-baseline");
    List<String> before = project.read("b.json").lines().toList();

    Result run = project.analyze(BASELINE, pruneBaseline());

    assertThat(run.err()).contains("drops 1 undefined-step");
    assertThat(run.exit()).isEqualTo(1);
    assertThat(project.read("b.json").lines())
        .containsExactlyElementsOf(before.stream().filter(l -> !l.contains("I listen")).toList());
    assertThat(project.analyze(BASELINE).err()).isEmpty();
    assertThat(project.analyze(BASELINE, pruneBaseline()).err()).contains("nothing to prune");
  }

  @Test
  void aDefinitionThatWasPrunedFromAGroupCannotComeBack() {
    for (String file : List.of("x.js", "y.js", "z.js")) {
      project.source(file, given("thrice", "one"));
    }
    project.analyze(BASELINE, updateBaseline());
    project.source("z.js").analyze(BASELINE, pruneBaseline());
    assertThat(project.findings(BASELINE)).isEmpty();

    project.source("z.js", given("thrice", "one"));

    assertThat(project.findings(BASELINE)).anyMatch(one -> one.startsWith("duplicate-matcher"));
  }

  @Test
  void pruningKeepsWhatTheRunDidNotCheck() {
    String before = project.read("b.json");
    project.source("idle.js", "Given('nobody calls', function ( {");

    project.analyze(BASELINE, pruneBaseline(), set("rules", Map.of("undefined-step", "off")));

    assertThat(project.read("b.json")).isEqualTo(before);
  }
}
