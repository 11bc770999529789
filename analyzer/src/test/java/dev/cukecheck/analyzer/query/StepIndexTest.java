package dev.cukecheck.analyzer.query;

import static dev.cukecheck.analyzer.TestProject.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestProject;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StepIndexTest {
  @TempDir Path root;

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          'I have/own {int} pear(s) in {string}' => I have {int} pear in "{string}"
          /^I (?:do not )?see "([^"]*)"\\s+(\\d+) times?$/ => I see "{value}" {value} time
          /^[Tt]he (red|green) one costs \\$5.$/ => the red one costs $5.
          /^I( do not)? wait for .*$/ => I wait for {value}
          """)
  void writesAStepForAPattern(String pattern, String step) {
    try (var session = new TestProject(root).source("a.js", "Given(" + pattern + ", f);").open()) {
      assertThat(session.steps().definitions().getFirst().template().display()).isEqualTo(step);
    }
  }

  @Test
  void followsNestedCallsToTheirScenarios() {
    var project =
        new TestProject(root)
            .file(
                "features/step_definitions/a.rb",
                "Given('I log in') { log_in }\nGiven('I shop') do\n  step 'I log in'\nend\n")
            .feature("a", "I shop")
            .feature("b", "I rest");
    try (var session = project.open()) {
      StepIndex index = session.steps();
      DefinedStep logIn = index.definitions().getFirst();

      assertThat(index.scenariosRunning(logIn))
          .containsExactly(new StepIndex.ScenarioPlace("features/a.feature", 2, "S"));
      assertThat(index.stepsAt("features/step_definitions/a.rb", 3).getFirst().matches())
          .map(StepMatch::definition)
          .containsExactly(logIn);
    }
  }

  @Test
  void listsTheDefinitionsThatABranchChanged() {
    var project =
        new TestProject(root)
            .source("a.js", given("I stay", "stay"), given("I pay", "pay"), given("I go", "go"))
            .feature("a", "I pay")
            .commit()
            .source("a.js", given("I go", "go"), given("I pay", "payLater"), given("I hop", "hop"))
            .source("b.js", given("I stay", "stay"));
    var text = new StringWriter();
    try (var session = project.open()) {
      session
          .inventory(new StepFilter("", false, "HEAD"))
          .printText(new PrintWriter(text), false, false);
    }

    assertThat(text.toString())
        .containsSubsequence(
            "I pay", "run by features/a.feature:2  S", "I hop", "2 of 4", "helpers")
        .doesNotContain("I go", "I stay");
  }
}
