package dev.cukecheck.analyzer.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.diagnostics.Severity;
import java.util.List;
import org.junit.jupiter.api.Test;

class AmbiguousStepTest {
  private final RuleTester tester = RuleTester.of(new AmbiguousStep());

  @Test
  void anOutlineLineIsOneFindingWithTheRivalsOfAllItsRows() {
    tester
        .source(
            "features/pay.js",
            """
        // related: matches it
        When('I pay by {word}', (method) => pay(method));
        // related: matches it
        When(/by card$/, () => swipe());
        // related: matches another row, `I pay by cash`
        When('I pay by cash', () => count());
        """)
        .source(
            "features/pay.feature",
            """
        Feature: Paying
          Scenario Outline: Methods
            # finding: `I pay by card` matches 2 definitions
            When I pay by <method>
            Examples:
              | method |
              | card   |
              | cash   |
              | cheque |
        """)
        .verify();
  }

  @Test
  void stepsWithTheSameRivalsShareACauseAndListOnlySomeOfThem() {
    List<Fault> faults =
        ambiguous(
            new TestSuite()
                .file("features/pay.js", "When('I pay {int}', (sum) => pay(sum));\n".repeat(60))
                .steps("I pay 1", "I pay 2"));

    assertThat(faults)
        .hasSize(2)
        .allMatch(
            fault ->
                fault.finding().message().endsWith("matches 60 definitions")
                    && fault.finding().related().size() == 20);
    assertThat(faults.getFirst().cause()).isPresent().isEqualTo(faults.getLast().cause());
    assertThat(faults.getFirst().definitions())
        .hasSize(60)
        .isSameAs(faults.getLast().definitions());
  }

  @Test
  void whereLoadOrderDecidesItIsAWarningAndEveryRivalIsUsed() {
    TestSuite suite =
        new TestSuite()
            .file("cypress.json", "{}")
            .file(
                "package.json",
                "{\"devDependencies\": {\"cypress-cucumber-preprocessor\": \"4.3.1\"}}")
            .file(
                "cypress/support/step_definitions/pay.js",
                """
        import { When } from 'cypress-cucumber-preprocessor/steps';
        When('I pay by {word}', (method) => pay(method));
        When('I pay by card', () => swipe());
        """)
            .file(
                "cypress/integration/pay.feature",
                "Feature: Pay\n  Scenario: Card\n    When I pay by card\n");

    assertThat(ambiguous(suite))
        .map(fault -> fault.finding().severity())
        .containsExactly(Severity.WARNING);
    assertThat(suite.places("unused-definition")).isEmpty();
  }

  @Test
  void theStepRulesPassOverScenariosThatNoProfileRunsWhoseUsesStillCount() {
    TestSuite suite =
        new TestSuite()
            .file(
                "cucumber.json",
                "{\"default\": {\"tags\": \"not @manual and not @slow\"}, \"nightly\": {\"tags\": \"@slow\"}}")
            .file(
                "features/pay.js",
                """
        import { When } from '@cucumber/cucumber';
        When('I pay by {word}', (method) => pay(method));
        When('I pay by card', () => swipe());
        """)
            .file(
                "features/pay.feature",
                """
        Feature: Paying
          @manual
          Scenario: In person
            When I pay by card
            And I haggle
          @slow
          Scenario: By post
            When I post a cheque
        """);

    assertThat(suite.places("ambiguous-step")).isEmpty();
    assertThat(suite.places("unused-definition")).isEmpty();
    assertThat(suite.places("undefined-step")).containsExactly("features/pay.feature:8");

    suite.settings(settings -> settings.tags("@manual"));

    assertThat(suite.places("ambiguous-step")).containsExactly("features/pay.feature:4");
    assertThat(suite.places("undefined-step")).containsExactly("features/pay.feature:5");
  }

  private static List<Fault> ambiguous(TestSuite suite) {
    return suite.analyze().faults().stream()
        .filter(fault -> fault.finding().rule().equals("ambiguous-step"))
        .toList();
  }

  @Test
  void aPartialPatternProvesNoAmbiguity() {
    tester
        .source(
            "features/pay.js",
            """
        When('I pay by card', () => swipe());
        When(`I pay by ${process.env.METHOD}`, () => pay());
        """)
        .steps("I pay by card")
        .verifyNoFindings();
  }

  @Test
  void branchesOfAnUnknownConditionAreNoRivals() {
    tester
        .source(
            "features/pay.js",
            """
        if (process.env.LIVE) {
          When('I pay', () => bank.pay());
        } else {
          When('I pay', () => fake.pay());
        }
        """)
        .steps("I pay")
        .verifyNoFindings();
  }
}
