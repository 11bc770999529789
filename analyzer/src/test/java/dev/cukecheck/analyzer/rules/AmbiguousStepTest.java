package dev.cukecheck.analyzer.rules;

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
