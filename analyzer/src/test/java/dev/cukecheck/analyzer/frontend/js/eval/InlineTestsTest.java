package dev.cukecheck.analyzer.frontend.js.eval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.rules.Analysis;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.suite.Gap;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InlineTestsTest {
  private static final String FEATURE =
      """
      Feature: Till
        Background:
          Given an open till
        Scenario: Paying
          When I pay
          Then I get a receipt
        @slow
        Scenario Outline: Counting <n>
          When I count <n> coins
          Examples:
            | n    |
            | 2    |
            | many |
      """;

  private static final String TESTS =
      """
      defineFeature(loadFeature('specs/till.feature'), test => {
        test('paying', ({ given, when, then }) => {
          given('An Open Till', () => {});
          when('I pay', () => {});
          then('I get a receipt', () => {});
        });
        test('Counting <n>', ({ given, when }) => {
          given('an open till', () => {});
          when(/count (\\d+)/, () => {});
        });
      });
      """;

  private static final String SHARED =
      """
      autoBindSteps(loadFeatures('specs/*.feature'), [({ given, when }) => {
        given('an open till', () => {});
        given('i pay', () => {});
        when(/receipt|coins/, () => {});
      }]);
      """;

  private static final String WITHOUT_OUTLINE =
      TESTS.substring(0, TESTS.indexOf("  test('Counting")) + "});";

  @Test
  void letterCaseOfStringsKeywordsAndLaterRowsDoNotCount() {
    assertThat(faults(TESTS)).isEmpty();
    assertThat(faults(SHARED)).isEmpty();
  }

  @Test
  void aTestTooManyFails() {
    String more = TESTS.replace("  test('paying'", "  test('%s', () => {});\n  test('paying'");
    assertThat(faults(more.formatted("Refunding")))
        .singleElement()
        .asString()
        .endsWith("has no scenario for the test `Refunding`");
    assertThat(faults(more.formatted("PAYING")))
        .containsExactly("6 `I get a receipt` ends `Paying`, which has more than one test");
    assertThat(
            faults(
                more.formatted("Refunding")
                    .replace(
                        ".feature'",
                        ".feature', { errors: { allowScenariosNotInFeatureFile: true } }")))
        .isEmpty();
  }

  @Test
  void aMisspeltStepFailsThoughAnotherTestHasIt() {
    assertThat(faults(TESTS.replace("'an open till'", "'an opn till'")))
        .containsExactly(
            "3 `an open till` does not match the step in its place in the test of `Counting <n>`");
  }

  @Test
  void aDeletedStepIsTheOnlyOneBlamed() {
    assertThat(faults(TESTS.replace("when('I pay', () => {});", "")))
        .containsExactly("5 `I pay` is missing from the test of `Paying`");
  }

  @Test
  void orderAndNumberCount() {
    assertThat(
            faults(
                TESTS
                    .replace("when('I pay'", "when('I get a receipt'")
                    .replace("then('I get a receipt'", "then('I pay'")))
        .hasSize(2);
    assertThat(
            faults(
                TESTS.replace(
                    "receipt', () => {});", "receipt', () => {}); then('more', () => {});")))
        .containsExactly("6 `I get a receipt` ends `Paying`, whose test has further steps");
  }

  @Test
  void aScenarioNeedsATest() {
    assertThat(faults(WITHOUT_OUTLINE))
        .containsExactly(
            "9 `I count 2 coins` has no definition, since no test is titled `Counting <n>`");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{ tagFilter: 'not @SLOW' }",
        "{ tagFilter: process.env.TAGS }",
        "{ errors: false }",
        "{ errors: { stepsMustMatchFeatureFile: true } }"
      })
  void optionsMayExcuseAScenario(String options) {
    assertThat(faults(WITHOUT_OUTLINE.replace(".feature'", ".feature', " + options))).isEmpty();
    assertThat(faults(WITHOUT_OUTLINE + "setJestCucumberConfiguration(" + options + ");"))
        .isEmpty();
  }

  @Test
  void aPackageThatSkipsAScenarioHidesNoFaultOfAnother() {
    String test =
        "const { loadFeatures, autoBindSteps } = require('jest-cucumber');"
            + "autoBindSteps(loadFeatures(%s), [({ given }) => { given('a till', () => {}); }]);";
    String manifest = "{\"devDependencies\": {\"jest-cucumber\": \"3\"}}";
    TestSuite suite =
        new TestSuite()
            .file("specs/a.feature", "Feature: F\nScenario: S\nGiven a till\nAnd a coin")
            .file("package.json", manifest)
            .file("all.test.js", test.formatted("'specs/*.feature'"))
            .file("app/package.json", manifest)
            .file(
                "app/all.test.js", test.formatted("'../specs/*.feature', { tagFilter: '@only' }"));
    assertThat(suite.places("undefined-step")).containsExactly("specs/a.feature:4");
  }

  @Test
  void whatIsDecidedAtRunTimeIsNoFault() {
    assertThat(faults(TESTS.replace("'paying'", "process.env.TITLE"))).isEmpty();
    assertThat(
            faults(
                TESTS.replace(
                    "when('I pay'",
                    "if (process.env.X) when('other', () => {}); else when('I pay'")))
        .isEmpty();
    assertThat(
            faults(
                "import { pay } from 'helpers';"
                    + TESTS.replace("when('I pay', () => {})", "pay(when)")))
        .isEmpty();
  }

  @Test
  void aPathMayStartAtTheTest() {
    assertThat(
            faults(
                WITHOUT_OUTLINE.replace(
                    "'specs/till.feature'", "'./till.feature', { loadRelativePath: true }")))
        .hasSize(1);
    assertThat(
            faults(WITHOUT_OUTLINE.replace("'specs/till.feature'", "__dirname + '/till.feature'")))
        .hasSize(1);
  }

  @Test
  void automaticallyBoundStepsNeedExactlyOneMatch() {
    assertThat(faults(SHARED.replace("i pay", "i pray")))
        .containsExactly("5 `I pay` matches none of the steps that are bound to its feature");
    assertThat(faults(SHARED.replace("receipt|", "pay|receipt|")))
        .containsExactly("5 `I pay` matches 2 definitions");
  }

  @Test
  void anUnknownTitleOrFeatureIsAGap() {
    assertThat(analyze(TESTS).gaps()).isEmpty();
    assertThat(analyze(TESTS.replace("'paying'", "process.env.TITLE")).gaps())
        .map(Gap::cause)
        .singleElement()
        .asString()
        .startsWith("the title");
    assertThat(analyze(TESTS.replace("till.feature", "gone.feature")).gaps())
        .map(Gap::cause)
        .anyMatch(cause -> cause.contains("is missing"));
  }

  @Test
  void unreadCodeHidesStepsOnlyIfItIsHandedARegistrar() {
    String loads = "const parts = process.argv.map(name => require(name));\n";
    assertThat(analyze(loads + TESTS).gaps()).isEmpty();
    for (String use :
        List.of(
            TESTS.replace("when('I pay', () => {})", "parts[0].pay(when)"),
            "defineFeature(loadFeature('specs/till.feature'), test => { parts[0](test); });",
            "defineFeature(loadFeature('specs/till.feature'), parts[0]);",
            "autoBindSteps(loadFeatures('specs/*.feature'), parts);",
            "parts[0](defineFeature, loadFeature('specs/till.feature'));",
            "parts[0](loadFeature('specs/till.feature'));")) {
      assertThat(analyze(loads + use).gaps()).as(use).isNotEmpty();
    }
  }

  private static Analysis analyze(String tests) {
    return new TestSuite()
        .file("package.json", "{}")
        .file("specs/till.feature", FEATURE)
        .file(
            "specs/till.test.js",
            "import { autoBindSteps, defineFeature, loadFeature, loadFeatures, setJestCucumberConfiguration } from 'jest-cucumber';\n"
                + tests)
        .analyze();
  }

  private static List<String> faults(String tests) {
    return analyze(tests).faults().stream()
        .map(Fault::finding)
        .filter(finding -> finding.rule().matches("(undefined|ambiguous)-step"))
        .map(finding -> finding.primary().span().line() + " " + finding.message())
        .toList();
  }
}
