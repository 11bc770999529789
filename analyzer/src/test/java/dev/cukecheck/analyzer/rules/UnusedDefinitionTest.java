package dev.cukecheck.analyzer.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import org.junit.jupiter.api.Test;

class UnusedDefinitionTest {
  private final RuleTester tester = RuleTester.of(new UnusedDefinition());

  @Test
  void aCallWithHolesLeavesWhatItCouldReachUnconfirmed() {
    tester
        .source(
            "features/steps.rb",
            """
        Given('I start') { step "I open the #{@page}" }
        Given('I open the basket') { visit '/basket' }
        Given('I leave') { visit '/' }
        """)
        .steps("I start");

    assertThat(tester.unconfirmed()).containsExactly("features/steps.rb:2 <- features/steps.rb:1");
  }

  @Test
  void aUseInASparedScenarioStillCounts() {
    tester
        .settings(settings -> settings.tags("not @manual"))
        .source(
            "features/shop.js",
            """
        When('I haggle', () => haggle());
        // finding: `I steal` is never used
        When('I steal', () => steal());
        """)
        .source(
            "features/shop.feature",
            """
        Feature: Shop
          @manual
          Scenario: In person
            When I haggle
        """)
        .verify();
  }

  @Test
  void withoutFeaturesNothingIsUnused() {
    tester.source("features/shop.js", "When('I haggle', () => haggle());").verifyNoFindings();
  }

  @Test
  void aBrokenFeatureMightUseAnything() {
    TestSuite suite =
        new TestSuite()
            .file("features/shop.js", "When('I haggle', () => haggle());")
            .file(
                "features/broken.feature",
                "Feature: Shop\n  Scenario: One\n    When I haggle\n  oops\n")
            .steps();

    assertThat(suite.places("unused-definition")).isEmpty();
    assertThat(suite.analyze().suite().errors())
        .singleElement()
        .asString()
        .startsWith("features/broken.feature:4: broken Gherkin");
  }

  @Test
  void aNestedStepWithHolesExcusesOnlyWhatItCouldMatch() {
    tester
        .source(
            "features/steps.rb",
            """
        Given('I am back') { step "I log in as #{@user}" }
        Given('I log in as {word}') { |name| log_in(name) }
        # finding: `I log out` is never used
        Given('I log out') { log_out }
        """)
        .steps("I am back")
        .verify();
  }

  @Test
  void aWrapperUsesOnlyWhatItsTextsName() {
    tester
        .source(
            "features/steps.rb",
            """
        When(/^(.*) within (.*)$/) { |inner, _| step inner }
        When('I press save') { save }
        # finding: `I press cancel` is never used
        When('I press cancel') { cancel }
        """)
        .steps("I press save within the form")
        .verify();
  }

  @Test
  void wrappersThatGrowTheirTextComeToAnEnd() {
    tester
        .source(
            "features/steps.rb",
            """
        When(/^again (.*)$/) { |rest| step "again #{rest} and more" }
        # finding: `I rest` is never used
        When('I rest') { rest }
        """)
        .steps("again this")
        .verify();
  }
}
