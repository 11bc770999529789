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
        When(/^(.*) within (.*)$/) { |inner, part| within(part) { step inner } }
        # related: the nearest definition
        Given('I open the sign-in page') { visit '/login' }
        """)
        .steps("I am signed in")
        .verify();
  }

  @Test
  void aTextWithHolesIsUndefinedIfNoFillingCouldMatch() {
    tester
        .source(
            "features/steps.rb",
            """
        Given(/^I write as (.*)$/) do |name|
          # finding: the nested step `I am a writer called "…"` matches no definition
          step %(I am a writer called "#{name}")
          step %(I am an author called "#{name}")
          step "I am #{@role}"
        end
        When(/^(.*) within (.*)$/) { |inner, part| within(part) { step inner } }
        # related: the nearest definition
        Given(/^I am an author called "([^"]*)"$/) { |name| sign_in name }
        """)
        .steps("I write as Ada")
        .verify();
  }
}
