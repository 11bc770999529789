package dev.cukecheck.analyzer.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HandlerArityTest {
  private static final String IMPORT = "import { When } from '@cucumber/cucumber';\n";

  private final RuleTester tester = RuleTester.of(new HandlerArity());

  @Test
  void aHandlerThatNoStepCouldCallIsReported() {
    tester
        .source(
            "steps.js",
            IMPORT
                + """
        // finding: passes 2 captures, which its handler cannot take
        When('I move {int} items to {word}', function (count) {});
        // finding: passes 0 captures
        When('I rest', function (a, b, c, d) {});
        """)
        .verify();
  }

  @Test
  void onlyAHandlerThatAStepRunsIsAnError() {
    TestSuite suite =
        new TestSuite()
            .file(
                "steps.js",
                IMPORT
                    + "When('I add {int}', function () {});\nWhen('I take {int}', function () {});")
            .steps("I add 1");
    assertThat(suite.analyze().faults())
        .map(Fault::finding)
        .filteredOn(finding -> finding.rule().equals("handler-arity"))
        .map(Finding::severity)
        .containsExactly(Severity.ERROR, Severity.WARNING);
  }

  @Test
  void aStepWithATableNeedsOneMoreParameter() {
    tester
        .source(
            "steps.js",
            IMPORT
                + """
        // finding: passes 1 capture and a table or doc string
        When('I add {int} rows', function (count) {});
        """)
        .source(
            "features/rows.feature",
            """
        Feature: Rows
          Scenario: Rows
            # related: this step fails
            When I add 1 rows
              | a |
        """)
        .verify();
  }

  @Test
  void aStepMayHaveBothATableAndADocString() {
    tester
        .source(
            "steps.js",
            IMPORT
                + """
        When('I send it', function (text, table, done) {});
        // finding: passes 0 captures, a table and a doc string
        When('I keep it', function (text) {});
        """)
        .source(
            "features/both.feature",
            "Feature: Both\n  Scenario: Both\n"
                + Stream.of("send", "keep")
                    .map(
                        verb ->
                            "    When I "
                                + verb
                                + " it\n      ```\n      hi\n      ```\n      | a |\n")
                    .collect(Collectors.joining()))
        .verify();
  }

  @Test
  void innerGroupsCallbacksAndTablesFit() {
    tester
        .source(
            "steps.js",
            IMPORT
                + """
        When(/^I pay ((\\d+)\\.(\\d+))(?: now)?$/, function (sum) {});
        When('I say {string}', function (text, done) {});
        When('I list', function (table, done) {});
        """)
        .steps("I pay 1.50", "I say \"hi\"")
        .verifyNoFindings();
  }

  @Test
  void aRunnerThatDoesNotCountIsLeftAlone() {
    tester
        .source(
            "steps.js",
            """
        import { When } from '@badeball/cypress-cucumber-preprocessor';
        When('I move {int} items to {word}', () => {});
        """)
        .verifyNoFindings();
  }
}
