package dev.cukecheck.analyzer.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.List;
import org.junit.jupiter.api.Test;

class UndefinedStepTest {
  private final RuleTester tester = RuleTester.of(new UndefinedStep());

  @Test
  void suggestsTheNearestDefinition() {
    List<Finding> findings =
        tester
            .source(
                "features/shop.js",
                """
        Then('I return {int} receipts', (count) => give(count));
        // related: the nearest definition
        Then('I receive {int} receipts', (count) => take(count));
        """)
            .source(
                "features/shop.feature",
                """
        Feature: Shop
          Scenario: Paying
            # finding: `I recieve 2 receipts` matches no definition
            Then I recieve 2 receipts
            # finding: `the moon rises` matches no definition
            And the moon rises
        """)
            .verify();

    assertThat(findings.get(0).help()).startsWith("Did you mean `I receive {int} receipts`?");
    assertThat(findings.get(1).related()).isEmpty();
  }

  @Test
  void theHintKnowsEachAlternativeOfAPattern() {
    tester
        .source(
            "features/pages.js",
            """
        Then('I leave {string} page', (name) => leave(name));
        // related: the nearest definition
        Then(/^I (see|do not see) "([^"]*)" page$/, (how, name) => look(how, name));
        """)
        .source(
            "features/pages.feature",
            """
        Feature: Pages
          Scenario: Hidden
            # finding: matches no definition
            Then I don't see "X" page
        """)
        .verify();
  }

  @Test
  void equalTextsAreErrorsOfOneCauseWhoseHintWaitsUntilItIsShown() {
    List<Fault> faults =
        new TestSuite()
            .file("features/shop.js", "When('I pay', () => pay());")
            .steps("I pay", "I pey", "I pey", "I go")
            .analyze()
            .faults();

    assertThat(faults).allMatch(fault -> fault.finding().severity() == Severity.ERROR).hasSize(3);
    assertThat(faults.get(0).cause())
        .isEqualTo(faults.get(1).cause())
        .isNotEqualTo(faults.get(2).cause());
    assertThat(faults.getFirst().finding().related()).isEmpty();
    assertThat(faults.getFirst().explained().help()).startsWith("Did you mean `I pay`?");
  }

  @Test
  void aWrongKeywordIsSaidAsSuchAndItsDefinitionIsNotUnused() {
    Analysis analysis =
        new TestSuite()
            .file(
                "playwright.config.js",
                """
        import { defineBddConfig } from 'playwright-bdd';
        export default { testDir: defineBddConfig({ features: 'features/*.feature', steps: 'shop.js', matchKeywords: true }) };
        """)
            .file(
                "shop.js",
                """
        import { createBdd } from 'playwright-bdd';
        const { When } = createBdd();
        When('I open the shop', async () => open());
        """)
            .steps("I open the shop")
            .analyze();

    assertThat(analysis.faults())
        .map(fault -> fault.explained().message())
        .containsExactly("`I open the shop` is a Given step here, but is defined with When");
  }

  @Test
  void aWithheldFindingNamesOnlyTheGapsThatCouldHideItsDefinition() {
    tester
        .source(
            "features/shop.js",
            """
        When(`I close ${process.env.PAGE}`, () => close());
        When(`I open ${process.env.PAGE}`, () => open());
        """)
        .steps("I open the basket", "I pay");

    assertThat(tester.unconfirmed())
        .containsExactly("features/test.feature:3 <- features/shop.js:2");
  }

  @Test
  void aBackgroundLineIsOneFindingInAnyDialect() {
    tester
        .source("features/laden.js", "When('ich zahle', () => pay());")
        .source(
            "features/laden.feature",
            """
        # language: de
        Funktionalität: Laden
          Regel: Zahlen
            Grundlage:
              # finding: der Korb ist leer
              Angenommen der Korb ist leer
            Szenario: Eins
              Wenn ich zahle
            @bar
            Szenario: Zwei
              Wenn ich zahle
        """)
        .verify();
  }

  @Test
  void tagsSpareScenarios() {
    tester
        .settings(settings -> settings.tags("not @manual"))
        .source("features/shop.js", "When('I pay', () => pay());")
        .source(
            "features/shop.feature",
            """
        Feature: Shop
          @manual
          Scenario: In person
            When I haggle
          Scenario: Online
            # finding: I click
            When I click
        """)
        .verify();
  }

  @Test
  void aPartialPatternExcusesOnlyStepsOfItsForm() {
    tester
        .source("features/shop.js", "When(`I open ${process.env.PAGE}`, () => open());")
        .source(
            "features/shop.feature",
            """
        Feature: Shop
          Scenario: Browsing
            When I open the basket
            # finding: I close the basket
            And I close the basket
        """)
        .verify();
  }

  @Test
  void aMatchPastTheLimitIsAGapAndNoFinding() {
    TestSuite suite =
        new TestSuite()
            .file("features/slow.js", "When(/^(a+)+(?=b)/, (run) => go(run));")
            .steps("a".repeat(60));

    assertThat(suite.places("undefined-step")).isEmpty();
    assertThat(suite.gaps()).singleElement().asString().contains("features/slow.js:1", "given up");
  }

  @Test
  void malformedTagsAreAClearError() {
    TestSuite suite = new TestSuite().settings(settings -> settings.tags("@a and")).steps("I pay");

    assertThatThrownBy(suite::analyze)
        .isInstanceOf(CannotCheckException.class)
        .hasMessageContaining("@a and");
  }
}
