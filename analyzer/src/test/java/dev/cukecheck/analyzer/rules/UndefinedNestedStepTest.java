package dev.cukecheck.analyzer.rules;

import org.junit.jupiter.api.Test;

class UndefinedNestedStepTest {
  private final RuleTester tester = RuleTester.of(new UndefinedNestedStep());

  @Test
  void aRewordedDefinitionLeavesItsCallerBehind() {
    tester
        .source(
            "features/steps.rb",
            """
        Given('I am signed in') do
          # finding: the nested step `I open the login page` matches no definition
          step 'I open the login page'
          step 'I open the sign-in page'
        end
        # related: the nearest definition
        Given('I open the sign-in page') { visit '/login' }
        """)
        .steps("I am signed in")
        .verify();
  }

  @Test
  void aTextWithHolesIsNotJudged() {
    tester
        .source(
            "features/steps.rb",
            """
        Given('I am signed in') { step "I open #{@page}" }
        """)
        .steps("I am signed in")
        .verifyNoFindings();
  }
}
