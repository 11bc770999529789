package dev.cukecheck.analyzer.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.config.Flags;
import dev.cukecheck.analyzer.source.SourceText;
import org.junit.jupiter.api.Test;

/** Each stub is put into its file, where it must define the step and cause no other fault. */
class StubsTest {
  private static final String FEATURE = "features/a.feature";

  @Test
  void javaScriptFollowsItsNeighbour() {
    assertThat(
            stub(
                "features/steps.js",
                """
                const { Given, When } = require("@cucumber/cucumber")
                When("I go", async () => {
                    await go()
                }) // far
                Given("I am", function () {})
                """,
                "Given I am\nWhen I go\nAnd I pay 2.5 (in/out) for \"x\" and 3 of Bo's"))
        .isEqualTo(
            """
            When("I pay {float} \\\\(in\\\\/out) for {string} and {int} of Bo's", async (number, text, count) => {
                throw new Error("Not implemented")
            })""");
  }

  @Test
  void typeScriptKeepsTheWorldAndTypesTheArguments() {
    assertThat(
            stub(
                "features/steps.ts",
                """
                import { When } from '@cucumber/cucumber';
                When('I go', function (this: World) {
                  this.go();
                });
                """,
                "When I go\nAnd I wait 3 days\n\"\"\"\nwhy\n\"\"\""))
        .startsWith(
            "When('I wait {int} days', function (this: World, count: number, content: string) {");
  }

  @Test
  void goWritesAPendingFunction() {
    String source =
        "package a\nimport \"github.com/cucumber/godog\"\nfunc Steps(sc *godog.ScenarioContext) {\n\tsc.When(`I go`, walk)\n}\n";
    assertThat(stub("a_test.go", source, "When I go\nAnd I pay 3\n| a |"))
        .isEqualTo(
            "sc.When(`^I pay (-?\\d+)$`, func(count int, table *godog.Table) error {\n\t\treturn godog.ErrPending\n\t})");
  }

  @Test
  void pythonNamesItsFields() {
    assertThat(
            stub(
                "features/steps/a.py",
                "@when('I go')\ndef go(context):\n    pass\n",
                "When I go\nAnd I pay 3 {x} for \"tea\"\nExamples:\n| a |\n| b |"))
        .endsWith(
            "@when('I pay {count:d} {{x}} for \"{text}\"')\ndef i_pay_x_for(context, count, text):\n    raise NotImplementedError");
  }

  @Test
  void rubyWritesARegexThatRunsNoCode() {
    assertThat(
            stub(
                "features/step_definitions/steps.rb",
                "When /^I go$/ do\r\n  go\r\nend\r\n",
                "When I go\nAnd I send #{x} to a/b 2 times\n| a |"))
        .isEqualTo(
            "When /^I send #\\{x\\} to a\\/b (-?\\d+) times$/ do |count, table|\r\n  pending\r\nend");
  }

  @Test
  void javaAddsAMethodForEveryRowOfAnOutline() {
    assertThat(
            stub(
                "src/test/java/Steps.java",
                """
                import io.cucumber.java.en.When;
                public class Steps {
                    @When("I go")
                    public void iGo() {
                        go();
                    }
                }
                """,
                "When I go\nAnd I go <n> <n>\nExamples:\n| n |\n| 1 |\n| 2 |"))
        .isEqualTo(
            """
            @When("I go {int} {int}")
                public void iGo2(Integer count, Integer count2) {
                    throw new io.cucumber.java.PendingException();
                }""");
  }

  @Test
  void javaAddsALambdaBesideALambda() {
    assertThat(
            stub(
                "src/test/java/Steps.java",
                """
                import io.cucumber.java8.En;
                public class Steps implements En {
                  public Steps() {
                    When("I go", () -> go());
                  }
                }
                """,
                "When I go\nAnd I see <x>\nExamples:\n| x |\n| a b |"))
        .startsWith("When(\"I see {}\", (String value) -> {");
  }

  @Test
  void cSharpAddsAMethodWithTheStepsKeyword() {
    assertThat(
            stub(
                "Steps.cs",
                """
                using TechTalk.SpecFlow;
                [Binding]
                class Steps
                {
                    [When("I go")]
                    void WhenIGo()
                    {
                        Go();
                    }
                }
                """,
                "When I go\nAnd I go \"far\" 2\n| a |"))
        .isEqualTo(
            """
            [When(@"^I go ""([^""]*)"" (-?\\d+)$")]
                public void WhenIGo2(string text, int count, Table table)
                {
                    throw new PendingStepException();
                }""");
  }

  /** The stub for the step that starts with "And". */
  @Test
  void kotlinFollowsAFunctionOrALambda() {
    String steps = "When I go\nAnd I pay $a 3 times";
    String head = "import io.cucumber.java.en.When\nclass Steps {\n";
    assertThat(stub("Steps.kt", head + "  @When(\"I go\")\n  fun go() = walk()\n}", steps))
        .isEqualTo(
            "@When(\"I pay \\$a {int} times\")\n  fun iPayATimes(count: Int) {\n    TODO()\n  }");
    head = "import io.cucumber.java8.En\nclass Steps : En {\ninit {\n";
    assertThat(stub("Steps.kt", head + "When(\"I go\") { walk() }\n}\n}", steps))
        .isEqualTo("When(\"I pay \\$a {int} times\") { count: Int ->\n  TODO()\n}");
  }

  private static String stub(String path, String source, String steps) {
    try (var session = AnalysisSession.inMemory(new Flags())) {
      String feature = "Feature: F\nScenario Outline: S\n" + steps + "\n";
      session.edit(path, source);
      session.edit(FEATURE, feature);
      int line = 1 + (int) feature.lines().takeWhile(one -> !one.startsWith("And")).count();
      assertThat(session.steps().stubFor(FEATURE, line - 1)).isEmpty();
      Stub stub = session.steps().stubFor(FEATURE, line).orElseThrow();

      int offset = SourceText.of(source).offset(stub.at().line(), stub.at().column());
      session.edit(path, new StringBuilder(source).insert(offset, stub.text()).toString());
      assertThat(Problem.in(session.judgeSteps())).map(Problem::finding).isEmpty();
      assertThat(session.steps().stepsAt(FEATURE, line))
          .isNotEmpty()
          .allMatch(use -> use.matches().size() == 1);
      return stub.text().strip();
    }
  }
}
