package dev.cukecheck.analyzer.rules;

import org.junit.jupiter.api.Test;

class DuplicateParameterTypeTest {
  private static final String STEP =
      """
      import { When, defineParameterType } from '@cucumber/cucumber';
      When('I pay', pay);
      """;

  private final RuleTester tester = RuleTester.of(new DuplicateParameterType());

  @Test
  void aTakenNameIsReported() {
    tester
        .source(
            "steps.js",
            STEP
                + """
        // related: defined here too
        defineParameterType({ name: 'colour', regexp: /red/ });
        // finding: {colour} is defined twice
        defineParameterType({ name: 'colour', regexp: /blue/ });
        // finding: {int} is built in
        defineParameterType({ name: 'int', regexp: /[0-9]/ });
        """)
        .verify();
  }

  @Test
  void otherOrUnknownNamesAreNot() {
    tester
        .source(
            "steps.js",
            STEP
                + """
        defineParameterType({ name: 'colour', regexp: /red/ });
        defineParameterType({ name: 'Colour', regexp: /red/ });
        defineParameterType({ name: process.env.A, regexp: /a/ });
        defineParameterType({ name: process.env.B, regexp: /b/ });
        """)
        .verifyNoFindings();
  }
}
