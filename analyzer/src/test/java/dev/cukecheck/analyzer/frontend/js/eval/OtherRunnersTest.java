package dev.cukecheck.analyzer.frontend.js.eval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OtherRunnersTest {
  private static final String FEATURE =
"""
Feature: Till
  Background:
    Given an open till
  Scenario: Paying
    When I pay 3 coins
    Then I get a receipt
  Scenario Outline: Counting
    When I count <n> coins
    Examples:
      | n |
      | 2 |
  @ignore
  Scenario: Later
    When I wait
""";

  private static final String DESCRIBED =
"""
import { describeFeature, loadFeature } from '@amiceli/vitest-cucumber';
describeFeature(await loadFeature('till.feature'), (f) => {
  f.defineSteps(({ Then }) => { Then('I get a receipt', () => {}); });
  f.Background(({ Given }) => { Given('an open till', () => {}); });
  f.Scenario('Paying', ({ When }) => { When('I pay {int} coins', () => {}); });
  f.ScenarioOutline('Counting', ({ When }) => { When('I count <n> coins', () => {}); });
});
""";

  @Test
  void vitestCucumberBindsByTextAsWritten() {
    assertThat(undefinedLines(DESCRIBED)).isEmpty();
    assertThat(undefinedLines(DESCRIBED.replace("an open", "An open")))
        .containsExactly("till.feature:3");
    assertThat(undefinedLines(DESCRIBED.replace("<n>", "{int}"))).containsExactly("till.feature:8");
    assertThat(
            undefinedLines(
                DESCRIBED.replace("({ When }) => { When('I pay", "({ Then }) => { Then('I pay")))
        .containsExactly("till.feature:5");
  }

  @Test
  void vitestCucumberNeedsATestForEachScenarioUnlessItFilters() {
    String lacking = DESCRIBED.replaceAll(".*ScenarioOutline.*\n", "");
    assertThat(undefinedLines(lacking)).containsExactly("till.feature:8");
    assertThat(undefinedLines(lacking.replace("\n});", "\n}, { includeTags: ['x'] });"))).isEmpty();
  }

  @Test
  void quickPickleLoadsSetupFilesAndRanksByPriority() {
    var suite =
        new TestSuite()
            .file("package.json", "{}")
            .file(
                "vitest.config.js",
"""
import { quickpickle } from 'quickpickle';
export default { plugins: [quickpickle()], test: { include: ['*.feature'], setupFiles: ['./setup'] } };
""")
            .file(
                "a.feature",
                "Feature: A\nScenario: A\nGiven a pot\nGiven a lid\n@wip\nScenario: B\nGiven a jug\n")
            .file("other.js", "import { Given } from 'quickpickle';\nGiven('a lid', () => {});")
            .file(
                "setup.js",
"""
import { Given } from 'quickpickle';
Given('a pot', (world) => {});
Given(/^a pot$/, (world) => {}, 1);
""");
    assertThat(suite.places("ambiguous-step")).isEmpty();
    assertThat(suite.places("unused-definition")).containsExactly("setup.js:2");
    assertThat(suite.places("undefined-step")).containsExactly("a.feature:4");
  }

  @Test
  void qavajsBringsTypesOverridesAndNestedSteps() {
    var suite =
        new TestSuite()
            .steps("I expect 'a' to equal 'b'", "I log in")
            .file("package.json", "{\"devDependencies\": {\"@qavajs/core\": \"2\"}}")
            .file(
                "steps.js",
"""
const { When, Override, Template } = require('@qavajs/core');
When('I expect {value} {validation} {value}', function (a, check, b) { this.executeStep('I look'); });
When('I log in', function () {});
Override('I log in', Template(() => `
  I type
`));
When('I look', function () {});
When('I type', function () {});
""");
    assertThat(suite.gaps()).isEmpty();
    assertThat(suite.places("undefined-step")).isEmpty();
    assertThat(suite.places("duplicate-matcher")).isEmpty();
    assertThat(suite.places("unused-definition")).containsExactly("steps.js:3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "qavajs run",
        "gherkin-testcafe chrome:headless e2e/*.ts e2e/*.feature -r xunit:out/a.xml",
        "gherkin-testcafe chrome e2e/"
      })
  void aProgramAroundCucumberNamesItsFiles(String command) {
    String dependency = command.startsWith("qavajs") ? "@qavajs/core" : "gherkin-testcafe";
    var suite =
        new TestSuite()
            .file(
                "package.json",
                "{\"scripts\": {\"test\": \"%s\"}, \"devDependencies\": {\"%s\": \"2\"}}"
                    .formatted(command, dependency))
            .file(
                "config.ts", "export default { paths: ['e2e/*.feature'], require: ['e2e/*.ts'] };")
            .file("e2e/a.feature", "Feature: A\nScenario: A\nGiven a pot\nGiven a lid\n")
            .file("e2e/pots.ts", Loaded.CUCUMBER + "Given('a pot', () => {});")
            .file("old/lids.ts", Loaded.CUCUMBER + "Given('a lid', () => {});");
    assertThat(suite.places("undefined-step")).containsExactly("e2e/a.feature:4");
  }

  @Test
  void gherkinTestCafeCountsNoParameters() {
    var suite =
        new TestSuite()
            .steps("1 2 3")
            .file("steps.js", Loaded.CUCUMBER + "Given('{int} {int} {int}', (t, all) => {});");
    assertThat(suite.places("handler-arity")).hasSize(1);
    suite.file("package.json", "{\"devDependencies\": {\"gherkin-testcafe\": \"7\"}}");
    assertThat(suite.places("handler-arity")).isEmpty();
  }

  @Test
  void anUnknownRunnerHasDefinitionsAndNoneOfItsOwnChecks() {
    var suite =
        new TestSuite()
            .steps("a pot", "a red lid", "no jug")
            .file(
                "steps.js",
"""
import { Given } from 'pickle-jar';
Given('a pot', (world, extra, more) => {});
Given(/^a pot$/, () => {}, { first: true });
Given('a {colour} lid', () => {});
""");
    assertThat(suite.patterns()).hasSize(3);
    assertThat(suite.places("undefined-step")).hasSize(1);
    for (String rule : List.of("ambiguous-step", "handler-arity", "undefined-parameter-type")) {
      assertThat(suite.places(rule)).isEmpty();
    }
  }

  @Test
  void playwrightBddCountsParametersFromVersion9() {
    assertThat(misfits("9", "", "createBdd()")).containsExactly("steps.js:3");
    assertThat(misfits("9", "", "createBdd(test, { worldFixture: 'w' })"))
        .containsExactly("steps.js:4");
    assertThat(misfits("8", "", "createBdd()")).isEmpty();
    assertThat(misfits("9", ", arityCheck: false", "createBdd()")).isEmpty();
  }

  private static List<String> misfits(String version, String options, String factory) {
    return new TestSuite()
        .steps("1 pot", "2 lids", "3 jugs", "none")
        .file("package.json", "{\"devDependencies\": {\"playwright-bdd\": \"^" + version + "\"}}")
        .file(
            "playwright.config.js",
            "require('playwright-bdd').defineBddConfig({ features: '**/*.feature', steps: 'steps.js'"
                + options
                + " });")
        .file(
            "steps.js",
"""
const { createBdd } = require('playwright-bdd');
const { Given } = %s;
Given('{int} pot', function (count) {});
Given('{int} lids', function ({ page }, count) {});
Given('{int} jugs', { arityCheck: false }, function () {});
Given('none', function () {});
"""
                .formatted(factory))
        .places("handler-arity");
  }

  private static List<String> undefinedLines(String test) {
    var suite = new TestSuite().file("till.feature", FEATURE).file("till.spec.js", test);
    assertThat(suite.gaps()).isEmpty();
    return suite.places("undefined-step");
  }
}
