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
import dev.cukecheck.analyzer.TestProject.Option;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The gate on real repositories. */
class BaseRevisionTest {
  private static final Option FROM_MAIN = fromRef("main");

  private TestProject project;

  @BeforeEach
  void oldSuite(@TempDir Path root) {
    project = oldSuiteAt(root).commit();
  }

  private static TestProject oldSuiteAt(Path root) {
    return new TestProject(root)
        .source("pay.js", given("I pay", "pay"), given("I settle", "pay"))
        .source("shop.js", given("I browse", "browse"), given("nobody calls", "idle"))
        .feature("shop", "I browse", "I pay", "I settle", "I dance");
  }

  @Test
  void aTeamAdoptsTheGateAndHearsOnlyOfWhatItAdds() {
    assertThat(project.analyze(set("threshold", 0)).exit()).isEqualTo(1);
    project.analyze(baseline("baseline.json"), updateBaseline());
    project.commit().git("switch", "--create", "work");
    assertGate();

    project.git("mv", "features/pay.js", "features/till.js");
    project.git("mv", "features/shop.feature", "features/buying.feature");
    project.source(
        "till.js",
        "// Reformatted, and in another order.",
        "Given(\n  \"I settle\",\n  function() {\n    pay()\n  },\n)",
        "Given(\n  \"I pay\",\n  function() {\n    pay()\n  },\n)");
    project.commit();
    assertGate();

    project.source("extra.js", given("I stroll", "browse")).feature("more", "I stroll");
    assertGate("duplicate-handler extra.js:2");
    project.git("clean", "--force");

    project.source("shop.js", given("nobody calls", "idle"));
    assertGate("undefined-step buying.feature:3");

    project.source("admin.js", "Given(/^I b\\w+$/, function () { users.ban(); });");
    assertThat(project.findings(FROM_MAIN)).containsExactly("rebound-step buying.feature:3");
    assertThat(project.analyze(FROM_MAIN, failOnNew(0)).exit()).isEqualTo(1);
  }

  private void assertGate(String... added) {
    for (Option baseline : List.of(baseline("baseline.json"), FROM_MAIN)) {
      assertThat(project.findings(baseline)).containsExactly(added);
      assertThat(project.analyze(baseline, failOnNew(0)).exit()).isEqualTo(added.length);
    }
  }

  @Test
  void adviceIsNewOnceAHandlerBecomesACopyOrItsSuppressionGoes() {
    String pay = given("I pay", "pay");
    String settle = given("I settle", "pay");
    List<String> copy =
        project.findings().stream().filter(found -> found.startsWith("duplicate-handler")).toList();
    assertThat(copy).hasSize(1);

    project.source("pay.js", pay, given("I settle", "settle")).commit();
    assertThat(project.source("pay.js", pay, settle).findings(FROM_MAIN)).isEqualTo(copy);

    project
        .source("pay.js", pay, "// cukecheck:ignore duplicate-handler -- alias", settle)
        .commit();
    assertThat(project.source("pay.js", pay, settle).findings(FROM_MAIN)).isEqualTo(copy);

    project.commit();
    assertThat(project.source("pay.js", "// moved down", pay, settle).findings(FROM_MAIN))
        .isEmpty();
  }

  @Test
  void changedSinceKeepsFindingsInTouchedFiles() {
    assertThat(project.findings(changedSince("main"))).isEmpty();
    assertThat(project.analyze(changedSince("main")).err()).contains("has changed");

    project.file("features/shop.js", project.read("features/shop.js") + "// touched\n");
    project.file("features/pay.js", project.read("features/pay.js").replace("\n", "\r\n"));

    assertThat(project.findings(changedSince("main")))
        .containsExactly("unused-definition shop.js:3");
    JsonNode summary = project.lines(changedSince("main")).getLast().get("summary");
    assertThat(summary.at("/duplication/totalDefinitions").intValue()).isEqualTo(4);
  }

  @Test
  void changedSinceReportsWhatADeletionCausesElsewhere() {
    project.git("rm", "features/pay.js");
    assertThat(project.findings(changedSince("main")))
        .containsExactly("undefined-step shop.feature:4", "undefined-step shop.feature:5");

    project.git("reset", "--hard");
    project.feature("shop", "I pay", "I settle");
    assertThat(project.findings(changedSince("main")))
        .containsExactly("unused-definition shop.js:2");
  }

  @Test
  void whatHappenedUpstreamSinceTheBranchLeftIsNotItsDoing() {
    project.git("branch", "work");
    project.source("shop.js", "Given(/^I b\\w+$/, function () { users.ban(); });").commit();
    project.git("switch", "work");

    assertThat(project.findings(changedSince("main"))).isEmpty();
    assertThat(project.findings(FROM_MAIN)).isEmpty();
  }

  @Test
  void aRevisionWithGapsWarns() {
    project.source("gap.js", "Given(`I open ${process.env.PAGE}`, function () {});").commit();
    project.git("mv", "features/gap.js", "features/moved.js");
    assertThat(project.analyze(FROM_MAIN).err()).isEmpty();

    project.git("rm", "--force", "features/moved.js");
    assertThat(project.analyze(FROM_MAIN).err()).contains("warning: old findings may be reported");
    assertThat(project.analyze(FROM_MAIN, set("failOnIncomplete", true)).exit()).isEqualTo(2);
  }

  @Test
  void mendingBrokenGherkinPassesUnlessItMayHaveHiddenWhatNowFails() {
    project.file("features/broken.feature", "no Gherkin").commit().feature("broken", "I browse");

    assertThat(project.analyze(FROM_MAIN).exit()).isZero();
    assertThat(project.analyze(FROM_MAIN).err()).contains("warning: old findings may be reported");
    // The broken feature withheld the old unused definition.
    assertThat(project.analyze(FROM_MAIN, failOnNew(0)).exit()).isEqualTo(2);
    assertThat(project.analyze(FROM_MAIN, set("failOnIncomplete", true)).exit()).isEqualTo(2);
  }
}
