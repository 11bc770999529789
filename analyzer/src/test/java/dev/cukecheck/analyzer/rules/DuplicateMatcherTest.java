package dev.cukecheck.analyzer.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.diagnostics.Finding;
import org.junit.jupiter.api.Test;

class DuplicateMatcherTest {
  private static final String PLAYWRIGHT =
      """
      import { createBdd } from 'playwright-bdd';
      const { Given } = createBdd();
      """;

  private final RuleTester tester = RuleTester.of(new DuplicateMatcher());

  @Test
  void keywordAndHandlerDoNotTellStepsApart() {
    tester
        .source(
            "steps.js",
            """
        // finding: `the basket is empty` is defined twice
        Given('the basket is empty', () => basket.clear());
        // related: and again here
        Then('the basket is empty', () => basket.check());
        """)
        .verify();
  }

  @Test
  void onlyFlagsThatChangeMatchingCount() {
    tester
        .source(
            "steps.js",
            """
        Given(/^I pay$/, pay);
        Given('^I pay$', pay);
        // finding: `/^I pay$/im` is defined twice
        Given(/^I pay$/im, pay);
        Given(/^I pay$/gmi, pay);
        """)
        .verify();
  }

  @Test
  void threeCopiesAreOneFinding() {
    tester
        .source(
            "steps.js",
            """
        // finding: defined 3 times
        Given('I pay', a);
        // related: again
        Given('I pay', b);
        // related: again
        Given('I pay', c);
        """)
        .verify();
  }

  @Test
  void aLargeFamilyListsOnlySomeMembers() {
    Finding cluster =
        tester
            .source(
                "steps.js",
                "// finding: `I pay` is defined 300 times\n" + "Given('I pay', pay);\n".repeat(300))
            .verify()
            .getFirst();
    assertThat(cluster.related()).hasSize(255);
    assertThat(cluster.properties().get("cluster"))
        .asInstanceOf(MAP)
        .containsEntry("memberCount", 300)
        .containsEntry("pairFindingsCollapsed", 299)
        .containsEntry("membersTruncated", true);
  }

  @Test
  void copiesSpendNoBudgetOfTheOtherRules() {
    TestSuite suite =
        new TestSuite().file("steps.js", "Given('I pay now', () => pay());\n".repeat(9));
    assertThat(suite.settings(settings -> settings.maxCandidateComparisons(1)).gaps()).isEmpty();
  }

  @Test
  void tagsKeepDefinitionsApart() {
    tester
        .source(
            "steps.ts",
            PLAYWRIGHT
                + """
        Given('I turn the dial', { tags: '@oven' }, heat);
        Given('I turn the dial', { tags: '@washer' }, spin);
        Given('I turn the dial', fallBack);
        """)
        .steps("I turn the dial")
        .verifyNoFindings();
  }

  @Test
  void tagsMeetWhereOneImpliesTheOtherOrAScenarioHasBoth() {
    tester
        .source(
            "steps.ts",
            PLAYWRIGHT
                + """
        // finding: `I turn the dial`
        Given('I turn the dial', { tags: '@oven' }, heat);
        Given('I turn the dial', { tags: '@washer' }, spin);
        // finding: `I wait`
        Given('I wait', { tags: '@fridge' }, cool);
        Given('I wait', { tags: '@fridge and not @slow' }, hum);
        """)
        .source(
            "features/both.feature",
            """
        @oven @washer
        Feature: Both
          Scenario: Both
            Given I turn the dial
        """)
        .verify();
  }

  @Test
  void separateScopesAreNotCompared() {
    String steps =
        """
        import { Given } from '@badeball/cypress-cucumber-preprocessor';
        Given('I pay', () => cy.pay());
        """;
    String feature = "Feature: F\n  Scenario: S\n    Given I pay\n";
    tester
        .source("cypress.config.js", "export default { e2e: { specPattern: '**/*.feature' } };")
        .source("cypress/e2e/a.feature", feature)
        .source("cypress/e2e/a.js", steps)
        .source("cypress/e2e/b.feature", feature)
        .source("cypress/e2e/b.js", steps)
        .verifyNoFindings();
  }
}
