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
  void typesInDifferentRubyBranchesNeverMeet() {
    tester
        .source(
            "features/step_definitions/steps.rb",
            """
        if ENV['FRENCH']
          ParameterType(name: 'colour', regexp: /rouge/, transformer: ->(s) { s })
        else
          ParameterType(name: 'colour', regexp: /red/, transformer: ->(s) { s })
        end
        ParameterType(name: 'size', regexp: /big/, transformer: ->(s) { s })
        # finding: {size} is defined twice
        ParameterType(name: 'size', regexp: /small/, transformer: ->(s) { s })
        When('I pick {colour}') { |colour| pick(colour) }
        """)
        .steps("I pick red")
        .verify();
  }

  @Test
  void typesInDifferentJavaBranchesNeverMeet() {
    tester
        .source(
            "src/test/java/Steps.java",
            """
        import io.cucumber.java8.En;
        public class Steps implements En {
          public Steps() {
            if (System.getenv("FRENCH") != null) {
              ParameterType("colour", "rouge", (String name) -> name);
            } else {
              ParameterType("colour", "red", (String name) -> name);
            }
            When("I pick {colour}", (String colour) -> pick(colour));
          }
        }
        """)
        .steps("I pick red")
        .verifyNoFindings();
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
