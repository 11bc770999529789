package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.analyzer.TestProject.baseline;
import static dev.cukecheck.analyzer.TestProject.changedSince;
import static dev.cukecheck.analyzer.TestProject.failOnNew;
import static dev.cukecheck.analyzer.TestProject.fromRef;
import static dev.cukecheck.analyzer.TestProject.given;
import static dev.cukecheck.analyzer.TestProject.set;
import static dev.cukecheck.analyzer.TestProject.updateBaseline;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestProject;
import dev.cukecheck.analyzer.TestProject.Result;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What gaps, and the findings that they leave unconfirmed, do to a verdict. */
class GapsTest {
  private static final String ANY_PAGE = "Given(`I open ${process.env.PAGE}`, function () {});";
  private static final String UNFINISHED = "Given('I wait', function ( {";

  private TestProject project;

  @BeforeEach
  void suiteWithAGap(@TempDir Path root) {
    project =
        new TestProject(root)
            .source("a.js", given("I pay", "pay"))
            .source("pages.js", ANY_PAGE)
            .feature("a", "I pay", "I open the shop");
  }

  /** Makes today's suite the baseline, in a file and in Git. */
  private List<TestProject.Option> adopt() {
    assertThat(project.analyze(baseline("b.json"), updateBaseline()).exit()).isZero();
    project.commit();
    return List.of(baseline("b.json"), fromRef("main"), changedSince("main"));
  }

  private void acknowledge(String keys) {
    project.json(".cukecheck.json", "{'acknowledgedGaps': [\n{'reason': 'known', " + keys + "}]}");
  }

  private static List<String> places(List<JudgedFault> faults) {
    return faults.stream().map(one -> one.finding().primary().span().place()).toList();
  }

  @Test
  void anUnconfirmedFindingIsListedOnRequestAndNeverFails() {
    Verdict verdict = project.judge();

    assertThat(verdict.outcome()).isEqualTo(Verdict.Outcome.PASSED);
    assertThat(places(verdict.activeUnconfirmed())).contains("features/a.feature:4");
    assertThat(project.analyze().out()).doesNotContain("I open the shop");
    Result listed = project.analyze(set("showUnconfirmed", true));
    assertThat(listed.out()).contains("I open the shop");
    assertThat(listed.exit()).isZero();
  }

  @Test
  void anUnconfirmedFindingThatABranchAddsIsShownAndNeverFails() {
    List<TestProject.Option> bases = adopt();
    project.feature("b", "I open the till");

    for (TestProject.Option base : bases) {
      Result run = project.analyze(base, failOnNew(0));
      assertThat(run.out()).contains("I open the till").doesNotContain("I open the shop");
      assertThat(run.exit()).isZero();
    }
  }

  @Test
  void deletingWhatLayBehindAGapIsNotAccepted() {
    List<TestProject.Option> bases = adopt();
    project.source("pages.js");

    for (TestProject.Option base : bases) {
      assertThat(project.findings(base)).containsExactly("undefined-step a.feature:4");
    }
  }

  @Test
  void aNewGapIsNewAndAMovedOneIsNot() {
    List<TestProject.Option> bases = adopt();
    project.git("mv", "features/pages.js", "features/moved.js");
    project.source("moved.js", "// further down", ANY_PAGE);
    bases.forEach(base -> assertThat(project.analyze(base, failOnNew(0)).exit()).isZero());

    project.source("wait.js", "Given(process.env.WAIT, function () {});");

    for (TestProject.Option base : bases) {
      Verdict verdict = project.judge(base, failOnNew(0));
      assertThat(verdict.newGaps())
          .map(gap -> gap.span().path())
          .containsExactly("features/wait.js");
      assertThat(verdict.failures()).containsExactly("1 new gap, where --fail-on-new allows 0");
      assertThat(project.analyze(base, failOnNew(1)).exit()).isZero();
    }
  }

  @Test
  void mendingOneGapMakesNoRoomForAnother() {
    project.source("old.js", UNFINISHED);
    List<TestProject.Option> bases = adopt();
    project.source("old.js").source("new.js", "Given(process.env.STEP, function () {});");

    bases.forEach(base -> assertThat(project.judge(base).newGaps()).hasSize(1));
  }

  @Test
  void deletingEveryFeatureCannotCheck() {
    List<TestProject.Option> bases = adopt();
    project.git("rm", "features/a.feature");

    for (TestProject.Option base : bases) {
      assertThat(project.analyze(base).exit()).isEqualTo(2);
      assertThat(project.analyze(base, set("requireFeatures", false)).exit()).isZero();
    }
    project.file("features/a.feature", "# Feature: F\n");
    assertThat(project.analyze(fromRef("main")).err()).contains("though `main` had some");
  }

  @Test
  void anAcknowledgedGapIsNeitherNewNorRejected() {
    List<TestProject.Option> bases = adopt();
    project.source("wait.js", UNFINISHED);
    acknowledge("'path': 'features/wait.js'");

    bases.forEach(base -> assertThat(project.analyze(base, failOnNew(0)).exit()).isZero());
    assertThat(project.analyze(set("failOnUnparseable", true)).exit()).isZero();
    assertThat(project.analyze(set("failOnIncomplete", true)).err()).contains("1 gap", "pages.js");
    assertThat(project.judge().acknowledged().values()).containsExactly("known");
  }

  @Test
  void findingsStayUnconfirmedUnlessTheGapHidesNothing() {
    acknowledge("'path': 'features/'");
    assertThat(project.findings()).isEmpty();

    acknowledge("'path': 'features/pages.js', 'hidesNothing': true");
    assertThat(project.findings()).contains("undefined-step a.feature:4");

    project.source("more.js", "Given(`I open the ${process.env.ROOM}`, function () {});");
    assertThat(project.findings()).doesNotContain("undefined-step a.feature:4");
  }

  @ParameterizedTest
  @ValueSource(strings = {"'path': 'features/a.js'", "'path': 'features/', 'cause': 'other words'"})
  void anAcknowledgementThatCoversNoGapIsReported(String keys) {
    acknowledge(keys);

    assertThat(project.findings()).containsExactly("unused-suppression .cukecheck.json:2");
    assertThat(project.judge().acknowledged()).isEmpty();
  }

  @Test
  void aNewSyntaxErrorFailsWithNoFurtherFlag() {
    List<TestProject.Option> bases = adopt();
    project.source("wait.js", UNFINISHED);

    for (TestProject.Option base : bases) {
      assertThat(project.judge(base).failures())
          .singleElement()
          .asString()
          .startsWith("a new syntax error at features/wait.js:2");
    }
    assertThat(project.json(".cuke-dedup.json", "{}").analyze(fromRef("main")).exit()).isZero();
  }

  @Test
  void editingAFileThatNeverParsedFailsNothing() {
    project.source("old.js", "Given('I wait', function () { a b });");
    List<TestProject.Option> bases = adopt();
    project.source("old.js", "Given('I wait', function () { a b });", UNFINISHED);

    for (TestProject.Option base : bases) {
      assertThat(project.judge(base).newGaps()).isNotEmpty();
      assertThat(project.judge(base).failures()).isEmpty();
    }
  }

  @Test
  void aPatternWithHolesIsNotCalledUnusedWhileAnUnseenStepCouldRunIt(@TempDir Path root) {
    TestProject ruby =
        new TestProject(root)
            .feature("a", "I repeat it")
            .file(
                "features/steps.rb",
                """
                Given('I repeat it') { step ENV['LAST'] }
                Given("we open #{ENV['PAGE']}") { visit }
                Given('we leave') { quit }
                """);

    assertThat(places(ruby.judge().activeUnconfirmed())).containsExactly("features/steps.rb:3");
  }
}
