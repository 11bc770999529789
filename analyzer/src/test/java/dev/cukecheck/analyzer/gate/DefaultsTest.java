package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.analyzer.TestProject.given;
import static dev.cukecheck.analyzer.TestProject.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestProject;
import dev.cukecheck.analyzer.TestProject.Result;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What fails a run that has no baseline. */
class DefaultsTest {
  private TestProject project;

  @BeforeEach
  void cleanSuite(@TempDir Path root) {
    project = new TestProject(root).source("a.js", given("I pay", "pay")).feature("a", "I pay");
  }

  @Test
  void aSharedHandlerFailsOnlyThoseWhoGateOnDuplication() {
    String body = "', function () { stock.count(this.shelf); stock.save(); });";
    project.source("b.js", "Given('the shelf is full" + body, "Given('we count apples" + body);
    project.feature("b", "the shelf is full", "we count apples");

    assertThat(project.findings()).containsExactly("duplicate-handler b.js:2");
    assertThat(project.analyze().exit()).isZero();
    assertThat(project.analyze(set("threshold", 0)).exit()).isEqualTo(1);
    assertThat(project.analyze(set("threshold", 70)).exit()).isZero();
    assertThat(
            project
                .analyze(set("threshold", 0), set("rules", Map.of("duplicate-handler", "warning")))
                .exit())
        .isZero();
    assertThat(project.json(".cuke-dedup.json", "{}").analyze().exit()).isEqualTo(1);
  }

  @Test
  void anUndefinedStepFailsButNotUnderCukeDedupsFile() {
    project.feature("b", "I look");

    assertThat(project.analyze().exit()).isEqualTo(1);
    assertThat(project.json(".cuke-dedup.json", "{}").analyze().exit()).isZero();
  }

  @Test
  void aRunWithoutDefinitionsCannotCheck() {
    project.source("a.js", "// to do");

    assertThat(project.analyze().exit()).isEqualTo(2);
    assertThat(project.judge(set("requireDefinitions", false)).outcome())
        .isEqualTo(Verdict.Outcome.NOTHING_CHECKED);
  }

  @Test
  void tagsThatSelectNothingCannotCheck() {
    Result run = project.analyze(set("tags", "@smoek"));

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("`@smoek` selects none of the 1 scenario");
    assertThat(project.analyze(set("tags", "not @smoek")).exit()).isZero();
    assertThat(project.json(".cuke-dedup.json", "{'tags': '@smoek'}").analyze().exit()).isZero();
  }

  @Test
  void evenBlankTagsReplaceTheRunnersFilter() {
    project.json("cucumber.json", "{'default': {'tags': 'not @later'}}");
    project.file("features/b.feature", "@later\nFeature: F\nScenario: S\nGiven I fly\n");

    assertThat(project.findings()).isEmpty();
    assertThat(project.findings(set("tags", ""))).containsExactly("undefined-step b.feature:4");
  }

  @Test
  void whereLoadOrderDecidesAnAmbiguousStepFailsOnlyThoseWhoAskForIt(@TempDir Path root) {
    String steps = "import { When } from 'cypress-cucumber-preprocessor/steps';\n";
    TestProject cypress =
        new TestProject(root)
            .json("cypress.json", "{}")
            .json("package.json", "{'devDependencies': {'cypress-cucumber-preprocessor': '4.3.1'}}")
            .file(
                "cypress/support/step_definitions/pay.js",
                steps + "When('I pay {word}', (how) => pay(how));\nWhen('I pay now', () => go());")
            .file("cypress/integration/pay.feature", "Feature: F\nScenario: S\nWhen I pay now\n");

    assertThat(cypress.analyze().exit()).isZero();
    assertThat(cypress.analyze(set("rules", Map.of("ambiguous-step", "error"))).exit())
        .isEqualTo(1);
    assertThat(cypress.json(".cuke-dedup.json", "{}").analyze().exit()).isEqualTo(1);
  }
}
