package dev.cukecheck.cli;

import static dev.cukecheck.cli.Project.given;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class StepsCommandTest {
  private Project project;

  @BeforeEach
  void suite(@TempDir Path root) {
    project =
        new Project(root)
            .source(
                "a.js",
                given("I pay", "pay"),
                "Given(/^idle$/i, function () {});",
                "Given(`I open ${process.env.PAGE}`, function () {});")
            .feature("a", "I pay", "I pay", "I open home");
  }

  @Test
  void textTellsUnusedFromUnknown() {
    Run run = Run.cukecheck("steps", project.root());

    assertThat(run.exit()).isZero();
    assertThat(run.out())
        .startsWith(
            """
             uses  place            pattern
                2  features/a.js:2  I pay
                0  features/a.js:3  /^idle$/i
                ?  features/a.js:4  I open …
            """)
        .endsWith("3 definitions, 1 unused; 1 gap.\n");
  }

  @Test
  void jsonListsPartialPatternsToo() {
    JsonNode inventory =
        JsonMapper.shared().readTree(Run.cukecheck("steps", project.root(), "--format=json").out());

    assertThat(inventory.get("definitions"))
        .map(one -> one.get("line") + " " + one.get("pattern").asString() + " " + one.get("uses"))
        .containsExactly("2 I pay 2", "3 /^idle$/i 0", "4 I open … 0");
    assertThat(inventory.at("/gaps/0/location/line").intValue()).isEqualTo(4);
  }

  @Test
  void readsTheConfigurationOfAnalyze() {
    project.json(".cukecheck.json", "{'exclude': ['*.js']}");

    Run run = Run.cukecheck("steps", project.root());

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("no step definitions");
  }

  @Test
  void theGapOfAPartialPatternSaysWhichStepsItMayDefine(@TempDir Path folder) {
    new Project(folder)
        .feature("a", "I pay")
        .source(
            "a.js",
            "Given(`I open {int} of ${process.env.PAGE} now`, function (n) {});",
            "Given(new RegExp('Bob sees ' + process.env.PAGE), function () {});");

    assertThat(Run.cukecheck("steps", folder).out())
        .contains(
            "may define steps like `I open … of … now`", "may define steps like `…Bob sees …`");
  }

  @Test
  void saysWhatASentenceRunsAndWithWhatArguments() {
    project.source("b.js", "Given('I buy {int} of {string}', function (n, name) {});");

    Run run = Run.cukecheck("steps", project.root(), "--match", "When I buy 2 of \"figs\"");

    assertThat(run.exit()).isZero();
    assertThat(run.out())
        .isEqualTo(
            """
            `I buy 2 of "figs"` runs
              features/b.js:2  I buy {int} of {string}
                argument 1: {int} 2
                argument 2: {string} "figs"
            """);
  }

  @Test
  void aSentenceThatRunsNothingOrSeveralFails() {
    project.source("b.js", given("idle", "rest"));

    Run none = Run.cukecheck("steps", project.root(), "--match", "I payy");
    Run several = Run.cukecheck("steps", project.root(), "--match", "idle", "--format=json");

    assertThat(none.out())
        .isEqualTo("`I payy` matches no definition; the nearest:\n  features/a.js:2  I pay\n");
    assertThat(JsonMapper.shared().readTree(several.out()).get("matches")).hasSize(2);
    assertThat(none.exit()).isEqualTo(several.exit()).isEqualTo(1);
    assertThat(Run.cukecheck("steps", project.root(), "--match", "I open x").out())
        .contains("may run");
    assertThat(Run.cukecheck("steps", project.root(), "--match", "x", "--unused").exit())
        .isEqualTo(2);
  }

  @Test
  void narrowsAndExpandsTheList() {
    assertThat(Run.cukecheck("steps", project.root(), "--unused").out())
        .contains("/^idle$/i", "1 of 3 definitions")
        .doesNotContain("I pay");
    assertThat(Run.cukecheck("steps", project.root(), "--search", "PAY", "--uses").out())
        .containsSubsequence(
            "I pay", "used at features/a.feature:3", "used at features/a.feature:4")
        .doesNotContain("idle");
  }
}
