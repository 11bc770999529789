package dev.cukecheck.analyzer.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.Finding;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParameterizationCandidateTest {
  private static final String PAGES =
      """
      // finding: `I open the home page` and `I open the login page` differ only in a value
      When('I open the home page', () => cy.visit('/home'));
      // related: other literals
      When('I open the login page', () => cy.visit('/login'));
      """;

  private final RuleTester tester = RuleTester.of(new ParameterizationCandidate());

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '§',
      textBlock =
          """
      'I open the home page' ¦ '/home' ¦ 'I open the login page'   ¦ '/login'   ¦ I open the {word} page
      'I wait 5 seconds'     ¦ 5000    ¦ 'I wait 10 seconds'       ¦ 10000      ¦ I wait {int} seconds
      'I pay 1.5 now'        ¦ 1.5     ¦ 'I pay 2 now'             ¦ 2          ¦ I pay {float} now
      'I press "Save"'       ¦ 'Save'  ¦ 'I press "Go on"'         ¦ 'Go on'    ¦ I press {string}
      'I open the home page' ¦ '/home' ¦ 'I open the sign in page' ¦ '/sign-in' ¦ I open the {} page
      /^I pick red$/i        ¦ 'red'   ¦ /^I pick dark blue$/i     ¦ 'darkBlue' ¦ /^I pick (dark blue|red)$/i
      'I accept the alert'   ¦ '#accept' ¦ 'I dismiss the alert'   ¦ '#dismiss' ¦ I {word} the alert
      /^I get "\\/a\\.js"$/  ¦ '/a.js' ¦ /^I get "\\/b\\.js"$/     ¦ '/b.js'    ¦ /^I get "([^"]*)"$/
      'I open the dashboard' ¦ '/dashboard' ¦ 'I open the admin dashboard' ¦ '/admin/dashboard' ¦ I open the {}
      /^5 items are left$/   ¦ 5       ¦ /^6 items are left$/      ¦ 6          ¦ /^(\\d+) items are left$/
      """)
  void theProposalFitsTheValues(
      String first, String firstValue, String second, String secondValue, String merged) {
    Finding finding =
        tester
            .source(
                "steps.js",
                """
        // finding: differ only in a value
        When(%s, () => act(%s));
        When(%s, () => act(%s));
        """
                    .formatted(first, firstValue, second, secondValue))
            .verify()
            .getFirst();
    assertThat(finding.properties())
        .containsEntry("mergedMatcher", merged)
        .containsEntry("handlerSimilarity", 0.95);
    assertThat(finding.help()).contains(merged);
  }

  @Test
  void noProposalCapturesAnotherDefinition() {
    Finding finding =
        tester
            .source("steps.js", PAGES + "When('I open the next page', () => pager.next());")
            .verify()
            .getFirst();
    assertThat(finding.properties()).doesNotContainKey("mergedMatcher");
    assertThat(finding.help()).contains("accepts only `home`, `login`");
  }

  @Test
  void noProposalCapturesAStepInUse() {
    Finding finding =
        tester
            .source("steps.js", PAGES + "When(/^I (.*) admin page$/, (verb) => admin[verb]());")
            .steps("I open the admin page", "I open the home page", "I open the login page")
            .verify()
            .getFirst();
    assertThat(finding.properties()).doesNotContainKey("mergedMatcher");
  }

  @Test
  void aFamilyIsOneFindingWithOneProposal() {
    Finding finding =
        threePages()
            .steps("I open the home page", "I open the login page", "I open the news page")
            .verify()
            .getFirst();
    assertThat(finding.help())
        .isEqualTo(
            "Merge the definitions for `home`, `login`, `news` into `I open the {word} page`.");
  }

  @Test
  void whatIsUnusedIsDeletedRatherThanMerged() {
    assertThat(
            threePages()
                .steps("I open the home page", "I open the news page")
                .verify()
                .getFirst()
                .help())
        .isEqualTo(
            "Delete `I open the login page`, which nothing uses."
                + " Merge the definitions for `home`, `news` into `I open the {word} page`.");

    Finding finding = threePages().steps("I open the home page").verify().getFirst();
    assertThat(finding.help()).startsWith("Delete").doesNotContain("Merge");
    assertThat(finding.properties()).doesNotContainKey("mergedMatcher");
  }

  private static RuleTester threePages() {
    return RuleTester.of(new ParameterizationCandidate())
        .source(
            "steps.js",
            """
        // finding: `I open the home page` and 2 more definitions
        When('I open the home page', () => cy.visit('/home'));
        When('I open the login page', () => cy.visit('/login'));
        When('I open the news page', () => cy.visit('/news'));
        """);
  }

  @Test
  void noParameterStandsForANamedConstant() {
    tester
        .source(
            "steps.js",
            """
        const HOME = '/home', LOGIN = '/login';
        When('I open the home page', () => cy.visit(HOME));
        When('I open the login page', () => cy.visit(LOGIN));
        const PAUSE = 'PAUSE', STOP = 'STOP';
        When('I send a pause signal', () => send(PAUSE));
        When('I send a stop signal', () => send(STOP));
        """)
        .verifyNoFindings();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '§',
      textBlock =
          """
      'the form is valid'   ¦ check('valid')            ¦ 'the form is invalid'     ¦ check('invalid')
      'I enable sync'       ¦ set('enable')             ¦ 'I disable sync'          ¦ set('disable')
      'I pick red'          ¦ pick('red')               ¦ /I pick blue/             ¦ pick('blue')
      'I pick red'          ¦ pick('red')               ¦ 'I pick blue'             ¦ choose('blue')
      'I pick red'          ¦ pick('red')               ¦ 'I pick blue'             ¦ pick('red')
      'the light is red'    ¦ expect(light).toBe('red') ¦ 'the light is blue'       ¦ expect(light).toBe('blue')
      'the box is shown'    ¦ box.should('exist')       ¦ 'the box is gone'         ¦ box.should('not.exist')
      'I click the toggle'  ¦ click('#nav .a1')         ¦ 'I click the stop button' ¦ click('#bar .b2')
      'I pick red'          ¦ pick('#f00', 1, 2)        ¦ 'I pick blue'             ¦ pick('#00f', 7, 8)
      'I click next'        ¦ click('#pager .next a')   ¦ 'I click link'            ¦ click('[data-test=link]')
      'I open the box'      ¦ click('#lid')             ¦ 'I open the big box'      ¦ click('#latch')
      'I open the box'      ¦ click('#lid')             ¦ 'I shut the box'          ¦ click('#latch')
      'I pick red'          ¦ pick('#f00')              ¦ 'I pick blue'             ¦ pick('#00f')
      'I am the admin'      ¦ logIn('admin', 'secret')  ¦ 'I am the guest'          ¦ logIn('guest', 'pw')
      'I get app1 now'      ¦ get('applicant1')         ¦ 'I get app2 now'          ¦ get('applicant2')
      'I pick a b c d'      ¦ pick('abcd')              ¦ 'I pick e'                ¦ pick('e')
      'I pick red and teal' ¦ pick('red and teal')      ¦ 'I pick blue and tan'     ¦ pick('blue and tan')
      """)
  void aParameterMustBeAbleToSupplyTheDifference(
      String first, String firstCode, String second, String secondCode) {
    tester
        .source(
            "steps.js",
            "When(%s, () => %s);\nWhen(%s, () => %s);"
                .formatted(first, firstCode, second, secondCode))
        .verifyNoFindings();
  }

  @Test
  void aConfiguredExpectKeepsItsValues() {
    tester
        .source(
            "steps.js",
            """
        import { expect } from 'house-checks';
        // finding: differ only in a value
        Then('the light is red', () => expect(light).toBe('red'));
        Then('the light is blue', () => expect(light).toBe('blue'));
        """)
        .verify();
    tester
        .settings(settings -> settings.assertionModules(List.of("house-checks")))
        .verifyNoFindings();
  }

  @Test
  void aHandlerFactoryHasItsParameterAlready() {
    tester
        .source(
            "steps.js",
            """
        const open = (path) => () => cy.visit(path);
        When('I open the home page', open('/home'));
        When('I open the login page', open('/login'));
        """)
        .verifyNoFindings();
  }

  @Test
  void aLargeFamilyCostsOneComparisonForEachMember() {
    Analysis analysis = numberedSteps(400).analyze();
    assertThat(analysis.faults())
        .filteredOn(fault -> fault.finding().rule().equals("parameterization-candidate"))
        .hasSize(1);
    assertThat(analysis.context().similarity().counters())
        .containsEntry("candidateComparisonsEvaluated", 399L)
        .containsEntry("truncated", false);
  }

  @Test
  void aTableOfValuesThatNoPatternSpellsCostsNoComparison() {
    String step = "When('I press the key%d button', () => click('#a%<d'));\n";
    Analysis analysis =
        new TestSuite()
            .file("steps.js", IntStream.range(0, 800).mapToObj(step::formatted).collect(joining()))
            .analyze();
    assertThat(analysis.context().similarity().counters())
        .containsEntry("candidateComparisonsEvaluated", 0L);
  }

  @Test
  void rubySymbolsAreValuesAndAnchorsAreNot() {
    Finding finding =
        tester
            .source(
                "features/step_definitions/steps.rb",
                """
        # finding: differ only in a value
        When(/\\AI pick red\\z/) { pick(:red) }
        When(/\\AI pick blue\\z/) { pick(:blue) }
        """)
            .steps("I pick red", "I pick blue")
            .verify()
            .getFirst();
    assertThat(finding.properties()).containsEntry("mergedMatcher", "/\\AI pick (blue|red)\\z/");
  }

  @Test
  void aSpentBudgetIsAGap() {
    Analysis analysis =
        numberedSteps(10).settings(settings -> settings.maxStructuralClassComparisons(3)).analyze();
    assertThat(analysis.gaps())
        .singleElement()
        .extracting(Gap::cause)
        .asString()
        .contains("maxStructuralClassComparisons");
    assertThat(analysis.context().similarity().counters())
        .containsEntry("truncatedStructuralClasses", 1)
        .containsEntry("skippedCandidateComparisons", 39L);
  }

  private static TestSuite numberedSteps(int count) {
    return new TestSuite()
        .file(
            "steps.js",
            IntStream.range(0, count)
                .mapToObj("When('I open door %1$d now', () => open(%1$d));\n"::formatted)
                .collect(joining()));
  }
}
