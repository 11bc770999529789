package dev.cukecheck.analyzer.report;

import static dev.cukecheck.analyzer.TestProject.fromRef;
import static dev.cukecheck.analyzer.TestProject.given;
import static dev.cukecheck.analyzer.TestProject.reporters;
import static dev.cukecheck.analyzer.TestProject.set;
import static dev.cukecheck.analyzer.TestProject.showAll;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestProject;
import dev.cukecheck.analyzer.TestProject.Result;
import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.diagnostics.Finding;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However many findings a suite has, its reports stay short and put first what matters. */
class CausesTest {
  private TestProject project;

  @BeforeEach
  void suite(@TempDir Path root) {
    project = new TestProject(root).source("a.js", given("I pay", "pay")).feature("a", "I pay");
  }

  static String[] numbered(int count, String format) {
    return IntStream.range(0, count).mapToObj(format::formatted).toArray(String[]::new);
  }

  private static String[] times(int count, String text) {
    return Collections.nCopies(count, text).toArray(String[]::new);
  }

  private String report(String extension) {
    return project.read("reports/cukecheck/cukecheck." + extension);
  }

  @Test
  void oneCauseIsOneEntry() {
    project.feature("b", times(300, "nobody knows"));

    String terminal = project.analyze(reporters("terminal", "markdown", "html")).out();

    assertThat(terminal)
        .containsOnlyOnce("[undefined-step]")
        .contains("(300 uses)", "also at line 4, line 5 and 297 more");
    assertThat(report("md")).containsOnlyOnce("nobody knows").contains("and 299 more");
    assertThat(report("html")).containsOnlyOnce("<article").contains("299 other places");
  }

  @Test
  void theTerminalTakesTwoHundredLinesWithStandardError() {
    project
        .source(
            "b.js",
            numbered(100, "// cukecheck:ignore typo%1$s -- why\nGiven('spare %1$s', () => {});"))
        .feature("b", numbered(100, "nobody knows %s"));

    Result run = project.analyze(reporters("terminal", "json", "html"));

    assertThat((run.out() + run.err()).lines().count()).isBetween(185L, 200L);
    assertThat(run.out())
        .startsWith("error[undefined-step]")
        .containsPattern("(?s)undefined-step +100 +-.*add --show-all");
    assertThat(run.err()).contains("more lines like these");
    assertThat(project.analyze(showAll()).out())
        .contains("nobody knows 99")
        .doesNotContain("--show-all");
  }

  @Test
  void noRuleCrowdsOutAnotherNorAGap() {
    project
        .source(
            "b.js",
            given("twice", "a"),
            given("twice", "b"),
            "Given(`I open ${process.env.A}`, go);")
        .feature("b", numbered(100, "nobody knows %s"));

    assertThat(project.analyze().out()).contains("error[duplicate-matcher]", "gap: ", "Showed ");
  }

  @Test
  void hintsAreWorkedOutOnlyForWhatIsShown() {
    Verdict verdict = project.feature("b", numbered(500, "nobody knows %s")).judge();
    var hinted = new ArrayList<Finding>();
    UnaryOperator<Finding> hint =
        finding -> {
          hinted.add(finding);
          return finding;
        };
    List<JudgedFault> faults =
        verdict.active().stream()
            .map(one -> new JudgedFault(one.fault().withHint(hint), one.suppression()))
            .toList();

    var counting =
        new Verdict(
            verdict.scan(),
            faults,
            List.of(),
            false,
            Map.of(),
            List.of(),
            verdict.duplication(),
            verdict.failures(),
            List.of(),
            List.of());
    var out = new StringWriter();
    var console = new ReportConsole(new PrintWriter(out), new PrintWriter(out), false, false);

    new TerminalReport(counting, console, 200).printEntries();

    int shown = StringUtils.countMatches(out.toString(), "error[undefined-step]");
    assertThat(shown).isBetween(10, 50);
    // One more is tried, and found not to fit.
    assertThat(hinted).hasSizeBetween(shown, shown + 1);
  }

  @Test
  void conciseGivesEachFindingALine() {
    project.source("b.js", given("spare", "rest")).feature("b", times(2, "nobody knows"));

    assertThat(project.analyze(reporters("concise")).out().lines())
        .containsExactly(
            "features/b.feature:3:5: error: `nobody knows` matches no definition [undefined-step]",
            "features/b.feature:4:5: error: `nobody knows` matches no definition [undefined-step]",
            "features/b.js:2:1: warning: `spare` is never used [unused-definition]");
  }

  @Test
  void unconfirmedFindingsAreCountedAndListedOnRequest() {
    project.source("b.js", "require('./missing');").feature("b", "nobody knows");

    assertThat(project.analyze().out())
        .containsPattern("undefined-step +- +- +1")
        .contains("--show-unconfirmed")
        .doesNotContain("nobody knows");
    assertThat(project.analyze(set("showUnconfirmed", true)).out())
        .contains("unconfirmed[undefined-step]: `nobody knows`", "this gap could make it false");
    assertThat(project.lines())
        .singleElement()
        .satisfies(
            summary -> {
              assertThat(summary.at("/summary/unconfirmedByRule/undefined-step").intValue())
                  .isOne();
              assertThat(summary.at("/unconfirmed/0/withheldBy")).hasToString("[0]");
            });
  }

  @Test
  void whatABranchAddsIsShownAndItsGapsComeFirst() {
    project.source("b.js", "require('./old');").feature("b", "long unknown").commit();
    project.source("c.js", "Given(`I open ${process.env.A}`, go);").feature("c", "newly unknown");

    assertThat(project.analyze(fromRef("HEAD")).out())
        .containsSubsequence(
            "unconfirmed[undefined-step]: `newly unknown`", "(new)", "gap: `./old`")
        .doesNotContain("long unknown");
  }

  @Test
  void aRemovedDefinitionIsOneEntryForAllItsTexts() {
    project
        .source("b.js", "Given('I buy {int}', (n) => buy(n));")
        .feature("b", numbered(40, "I buy %s"))
        .commit();

    assertThat(project.source("b.js").analyze(fromRef("HEAD")).out())
        .containsOnlyOnce("[undefined-step]")
        .contains("was removed from features/b.js:2 (40 uses)");
  }

  @Test
  void anAcknowledgedGapIsOnlyCountedWhereItsReasonIsNotShown() {
    project
        .source("b.js", "require('./missing');")
        .json(
            ".cukecheck.json",
            "{'acknowledgedGaps': [{'path': 'features/b.js', 'reason': 'generated later'}]}");

    assertThat(project.analyze(reporters("terminal", "github", "html", "markdown", "json")).out())
        .contains("acknowledges 1 gap", "Passed.")
        .doesNotContain("./missing");
    assertThat(List.of(report("html"), report("md"), report("json")))
        .allMatch(text -> text.contains("generated later"));
  }

  @Test
  void theSummaryCountsTheScenariosLeftOut() {
    project.file("features/b.feature", "Feature: F\n @manual\n Scenario: S\n  Given by hand\n");

    assertThat(project.analyze(set("tags", "not @manual")).out())
        .contains("left out 1 of 2 scenarios");
  }

  @ParameterizedTest
  @ValueSource(strings = {"json", "sarif", "junit"})
  void noReportGrowsWithStepsTimesMatches(String reporter) {
    project.feature("b", times(200, "I pay"));
    int few = sizeWithRivals(30, reporter);

    assertThat(sizeWithRivals(90, reporter)).isLessThan(few * 3 / 2);
  }

  @Test
  void rivalsThatAreNotListedAreCounted() {
    project.source("a.js", times(50, given("I pay", "pay")));

    assertThat(project.analyze().out())
        .containsSubsequence("[ambiguous-step]", "and 47 more places");
    assertThat(project.lines().getFirst().get("rule").asString()).isEqualTo("ambiguous-step");
    assertThat(project.lines().getFirst().get("relatedLocationsTruncated").booleanValue()).isTrue();
  }

  private int sizeWithRivals(int rivals, String reporter) {
    project.source("a.js", times(rivals, given("I pay", "pay"))).analyze(reporters(reporter));
    return report(reporter.equals("junit") ? "junit.xml" : reporter).length();
  }
}
