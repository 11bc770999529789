package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.analyzer.TestProject.baseline;
import static dev.cukecheck.analyzer.TestProject.config;
import static dev.cukecheck.analyzer.TestProject.failOnNew;
import static dev.cukecheck.analyzer.TestProject.fromRef;
import static dev.cukecheck.analyzer.TestProject.given;
import static dev.cukecheck.analyzer.TestProject.reporters;
import static dev.cukecheck.analyzer.TestProject.set;
import static dev.cukecheck.analyzer.TestProject.updateBaseline;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineTest {
  private static final TestProject.Option BASELINE = baseline("baseline.json");

  private TestProject project;

  @BeforeEach
  void suite(@TempDir Path root) {
    project = new TestProject(root).source("a.js", given("I pay", "pay")).feature("a", "I pay");
  }

  private void adopt() {
    assertThat(project.analyze(BASELINE, updateBaseline()).exit()).isZero();
  }

  private void move(String from, String to) throws IOException {
    Path features = project.root().resolve("features");
    Files.move(features.resolve(from), features.resolve(to));
  }

  @Test
  void theFileIsVersionedSortedAndReadable() {
    project.source("b.js", given("I pay", "charge"), given("idle", "rest")).feature("b", "I look");

    adopt();

    String both =
        "'definitions':[{'pattern':'I pay','file':'features/a.js'},"
            + "{'pattern':'I pay','file':'features/b.js'}]";
    assertThat(project.read("baseline.json").replace('"', '\''))
        .isEqualTo(
            """
            {
              'cukecheckBaseline': 2,
              'accepted': [
                {'rule':'ambiguous-step','subject':'I pay','file':'features/a.feature',%s},
                {'rule':'duplicate-matcher',%s},
                {'rule':'undefined-step','subject':'I look','file':'features/b.feature'},
                {'rule':'unused-definition','definitions':[{'pattern':'idle','file':'features/b.js'}]}
              ],
              'unconfirmed': [
              ],
              'gaps': [
              ]
            }
            """
                .formatted(both, both));
  }

  @Test
  void fingerprintsAreAPromise() {
    project.source("b.js", given("idle", "rest"));

    // printf '["unused-definition","",["idle"]]' | sha256sum
    assertThat(project.lines().getFirst().get("fingerprint").asString())
        .isEqualTo("7e49af61780491c98a024251a784dab3");
  }

  @Test
  void failOnNewCountsWarningsAndTakesAnAllowance() {
    adopt();
    project.source("b.js", given("idle", "rest"));

    assertThat(project.analyze(BASELINE).exit()).isZero();
    assertThat(project.analyze(BASELINE, failOnNew(0)).exit()).isEqualTo(1);
    assertThat(project.analyze(BASELINE, failOnNew(1)).exit()).isZero();
  }

  @Test
  void oneMoreOfAnAcceptedFindingIsNewAndIsFoundWhereItWasAdded() {
    project.feature("m", "I look");
    adopt();
    project.feature("b", "I look");

    assertThat(project.findings(BASELINE)).containsExactly("undefined-step b.feature:3");
  }

  @Test
  void anEditedHandlerOrAnotherExampleMakesNothingNew() {
    String outline = "Feature: F\n Scenario Outline: S\n  Given I see <n>\n  Examples:\n  | n |\n";
    project.source("b.js", given("idle", "rest")).file("features/b.feature", outline + "| 2 |\n");
    adopt();
    project.source("b.js", given("idle", "sleep"));
    project.file("features/b.feature", outline + "| 1 |\n| 2 |\n");

    assertThat(project.findings(BASELINE)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 5})
  void aGroupOfDuplicatesMayBeReorderedAndShrinkButNotGrow(int size) throws IOException {
    List<String> texts = List.of("red", "a boat", "they sing", "nothing at all", "12 monkeys");
    for (int i = 0; i < size; i++) {
      project.source("m" + i + ".js", given(texts.get(i), "same"));
    }
    project.json(".cukecheck.json", "{'rules': {'unused-definition': 'off'}}");
    adopt();

    move("m0.js", "z.js");
    assertThat(project.findings(BASELINE)).isEmpty();

    Files.delete(project.root().resolve("features/m1.js"));
    assertThat(project.findings(BASELINE)).isEmpty();

    project.source("b.js", given("a newcomer", "same"));
    assertThat(project.findings(BASELINE)).containsExactly("duplicate-handler b.js:2");
    assertThat(project.analyze(BASELINE).out()).contains("New in this group: features/b.js:2.");
  }

  @Test
  void joiningTwoAcceptedGroupsIsNew() {
    project.json(".cukecheck.json", "{'rules': {'unused-definition': 'off'}}");
    project.source("b.js", given("red", "one"), given("a boat", "one"));
    project.source("c.js", given("they sing", "two"), given("12 monkeys", "two"));
    adopt();
    project.source("c.js", given("they sing", "one"), given("12 monkeys", "one"));

    assertThat(project.findings(BASELINE)).hasSize(1);
  }

  @Test
  void aStepThatBecomesLessAmbiguousIsNotNew() {
    project.source("b.js", given("I pay", "charge")).source("c.js", given("I pay", "bill"));
    adopt();
    project.source("b.js");

    assertThat(project.findings(BASELINE)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"I receive the parcel, 0", "I sign for the parcel, 1"})
  void aMendedTypingMistakeRevivesNoLikeness(String pattern, int added) {
    project.json(".cukecheck.json", "{'threshold': 0, 'rules': {'unused-definition': 'off'}}");
    project.source("b.js", given("I recieve the parcel", "take"), given("the post comes", "take"));
    adopt();
    project.commit().source("b.js", given(pattern, "take"), given("the post comes", "take"));

    assertThat(project.findings(BASELINE)).hasSize(added);
    assertThat(project.findings(fromRef("main"))).hasSize(added);
  }

  @Test
  void aSimilarPatternIsNoMendingWhileTheOldOneLivesOn() {
    project.json(".cukecheck.json", "{'threshold': 0, 'rules': {'unused-definition': 'off'}}");
    project.source("b.js", given("bin A", "take"), given("the post comes", "take"));
    adopt();
    project.source(
        "b.js", given("bin A", "own"), given("bin B", "take"), given("the post comes", "take"));

    assertThat(project.findings(BASELINE)).contains("duplicate-handler b.js:3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"name", "fingerprints"})
  void anotherFileIsNeverOverwritten(String key) {
    project.json("baseline.json", "{'" + key + "': 'precious'}");

    assertThat(project.analyze(BASELINE, updateBaseline()).exit()).isEqualTo(2);
    assertThat(project.read("baseline.json")).contains("precious");
  }

  @Test
  void aCukeDedupBaselineComesWithTheCommandThatRegeneratesIt() {
    project.json("baseline.json", "{'schemaVersion': 3, 'fingerprints': {'ab': 1}}");

    TestProject.Result run = project.analyze(BASELINE);

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("CukeDedup", "--baseline baseline.json --update-baseline");
    adopt();
    assertThat(project.analyze(BASELINE).exit()).isZero();
  }

  @Test
  void aBaselineThatCannotBeReadIsNeverTakenAsEmpty() {
    assertThat(project.analyze(BASELINE).err()).contains("no baseline", "--update-baseline");

    project.json("baseline.json", "{'cukecheckBaseline': 3, 'accepted': []}");
    assertThat(project.analyze(BASELINE).err()).contains("newer cukecheck");

    project.json("baseline.json", "{'cukecheckBaseline': 1, 'accepted': [\n<<<<<<< HEAD\n]}");
    assertThat(project.analyze(BASELINE).err()).contains("baseline.json:2", "merge conflict");
  }

  @Test
  void aFormatterMayRespellARegex() {
    project.source("b.js", "Given(/^on\\/off$/ui, function () { toggle(); });");
    project.file("features/c.rb", "Given(/^idle\\/busy\n  now$/x) { rest }");
    adopt();
    assertThat(project.findings()).contains("unused-definition b.js:2", "unused-definition c.rb:1");
    project.source("b.js", "Given(new RegExp('^on/off$', 'iu'), function () { toggle(); });");
    project.file("features/c.rb", "Given(%r{^idle/busy\n        now$}x) { rest }");

    assertThat(project.findings(BASELINE)).isEmpty();
  }

  @Test
  void anEditorMayDecomposeAccents() {
    project.source("b.js", given("café", "drink")).feature("b", "déjà vu");
    adopt();
    project.file(
        "baseline.json", Normalizer.normalize(project.read("baseline.json"), Normalizer.Form.NFD));

    assertThat(project.findings(BASELINE)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--baseline", "--config"})
  void aReportNeverReplacesAFileThatTheRunReads(String flag) {
    project.analyze(baseline("cukecheck.json"), updateBaseline());
    if (flag.equals("--config")) {
      project.file("cukecheck.json", "{}");
    }
    String before = project.read("cukecheck.json");

    TestProject.Result run =
        project.analyze(
            flag.equals("--config") ? config("cukecheck.json") : baseline("cukecheck.json"),
            reporters("json"),
            set("output", "."));

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("cukecheck.json exists and is not");
    assertThat(project.read("cukecheck.json")).isEqualTo(before);
  }
}
