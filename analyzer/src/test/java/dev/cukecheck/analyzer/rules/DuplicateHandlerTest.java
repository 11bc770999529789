package dev.cukecheck.analyzer.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.diagnostics.Finding;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DuplicateHandlerTest {
  private final RuleTester tester = RuleTester.of(new DuplicateHandler());

  @Test
  void localNamesLayoutAndConstantsAreImmaterial() {
    Finding finding =
        tester
            .source(
                "steps.js",
                """
        const URL = '/basket';
        // finding: `I open {word}` and `I visit {word}` run the same code
        When('I open {word}', function (id) { const page = this.go(URL); page.find(id); });
        // related: the same
        When('I visit {word}', function (item) {
          let tab = this['go']("/basket"); // as above
          tab.find(item);
        });
        """)
            .verify()
            .getFirst();
    assertThat(finding.properties())
        .containsEntry("handlerSimilarity", 1.0)
        .containsKeys("matcherSimilarity", "matcherDifference", "handlerEvidence", "comparison");
  }

  @Test
  void namedBoundAndImportedHandlersAreFollowed() {
    tester
        .source("actions.js", "export function pay() { till.ring(); }")
        .source(
            "steps.js",
            """
        import { pay } from './actions.js';
        function settle() { till.ring(); }
        function checkOut() { till.ring(); }
        // finding: `I pay` and 2 more definitions
        When('I pay', pay);
        When('I settle', settle);
        When('I finish', checkOut.bind(null));
        """)
        .verify();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '≠',
      quoteCharacter = '§',
      textBlock =
          """
      const page = new Cart();              ≠ const page = new Till();
      import { page } from './cart.js';     ≠ import { page } from './till.js';
      const page = 'cart';                  ≠ const page = 'till';
      let page;                             ≠ let page;
      """)
  void oneNameForTwoThingsIsNoDuplicate(String first, String second) {
    tester
        .source("cart.js", "export const page = new Cart();")
        .source("till.js", "export const page = new Till();")
        .source("a.js", first + "When('I open the cart', () => open(page));")
        .source("b.js", second + "When('I open the till', () => open(page));")
        .verifyNoFindings();
  }

  @Test
  void twoNamesForOneThingAreADuplicate() {
    tester
        .source("cart.js", "export const page = new Cart();")
        .source(
            "a.js",
            """
        import { page } from './cart.js';
        // finding: run the same code
        When('I open the cart', () => page.open());
        """)
        .source(
            "b.js",
            """
        import { page as cart } from './cart.js';
        When('I visit the cart', () => cart.open());
        """)
        .verify();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "() => {}",
        "() => { return; }",
        "() => null",
        "() => void 0",
        "() => Promise.resolve()",
        "() => 'pending'",
        "function () { return 'skipped'; }",
        "() => { pending(); }",
        "function () { this.notImplemented(); }",
        "() => { throw new Error('TO-DO: write it'); }",
        "() => { throw new NotImplementedError(); }",
        "(done) => done(null, 'pending')",
        "() => cy.log('Not implemented')"
      })
  void stubsAreNoCopies(String stub) {
    tester
        .source("steps.js", "Given('I pay', %s);\nGiven('I leave', %s);".formatted(stub, stub))
        .verifyNoFindings();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "() => setStatus('pending')",
        "() => openPendingOrders()",
        "() => cy.get('.todo').click()"
      })
  void codeAboutPendingThingsIsNoStub(String code) {
    tester
        .source(
            "steps.js",
            "// finding: same code\nGiven('I pay', %s);\nGiven('I leave', %s);"
                .formatted(code, code))
        .verify();
  }

  @Test
  void equalPatternsAndLoopsAreLeftAlone() {
    tester
        .source(
            "steps.js",
            """
        Given('I pay', () => pay());
        Given('I  pay', () => pay());
        for (const verb of ['leave', 'go']) Given(`I ${verb}`, () => leave());
        """)
        .verifyNoFindings();
  }

  @Test
  void theInlineAndTheDocStringFormOfAStepCannotBeMerged() {
    tester
        .source(
            "steps.js",
            """
        Then('the output is {string}', (text) => check(text));
        Then('the output is:', (text) => check(text));
        """)
        .verifyNoFindings();
  }

  @Test
  void anImportedFunctionMayBeBothPreconditionAndCheck() {
    tester
        .source("checks.js", "export function isOpen() { door.check(); }")
        .source(
            "steps.js",
            """
        import { isOpen } from './checks.js';
        Given('the door is open', isOpen);
        Then('I expect an open door', isOpen);
        """)
        .verifyNoFindings();
  }

  @Test
  void underAThresholdStepsOfTwoRolesMayCallOneHelperButNotCopyCode() {
    tester
        .settings(settings -> settings.allDuplicateHandlers(true))
        .source(
            "steps.js",
            """
        Given('I am on {word}', async (page) => { await visit(page); });
        When('I go to {word}', async (page) => { await visit(page); });
        // finding: `I am signed in` and `I sign in`
        Given('I am signed in', () => { form.fill(); form.send(); });
        When('I sign in', () => { form.fill(); form.send(); });
        """)
        .verify();
  }

  @Test
  void underAThresholdTwoRolesAreNoExcuseForAMethodCallAValueOrAnImportedAction() {
    tester
        .settings(settings -> settings.allDuplicateHandlers(true))
        .source("actions.js", "export function logIn() { form.fill(); form.send(); }")
        .source(
            "steps.js",
            """
        import { logIn } from './actions.js';
        // finding: `I am home` and `I go home`
        Given('I am home', async ({ page }) => { await page.goto('/'); });
        When('I go home', async ({ page }) => { await page.goto('/'); });
        // finding: `I am away` and `I go away`
        Given('I am away', () => visit('/away'));
        When('I go away', () => visit('/away'));
        // finding: `I am in` and `I log in`
        Given('I am in', logIn);
        When('I log in', logIn);
        """)
        .verify();
  }

  @Test
  void typedParametersHaveInlineAndDocStringFormsToo() {
    tester
        .source(
            "src/test/java/Steps.java",
            """
        import io.cucumber.java.en.Then;
        public class Steps {
          @Then("the output is {string}") public void inline(String text) { check(text); }
          @Then("the output is:") public void attached(String text) { check(text); }
        }
        """)
        .verifyNoFindings();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "notImplementedYet();",
        "this.markPending();",
        "throw new Error('Not yet implemented');",
        "throw new UnsupportedOperationException();"
      })
  void aStubMaySaySoInOtherWords(String body) {
    tester
        .source(
            "steps.js",
            "When('I pay', () => { %s });\nWhen('I go', () => { %<s });".formatted(body))
        .verifyNoFindings();
  }

  @Test
  void anotherParameterTypeGivesTheHandlerOtherValues() {
    tester
        .source(
            "steps.js",
            """
        import { Then, defineParameterType } from '@cucumber/cucumber';
        defineParameterType({ name: 'outcome', regexp: /pass|fail/, transformer: toExitCode });
        Then('the exit code is {int}', (code) => check(code));
        Then('it should {outcome}', (code) => check(code));
        """)
        .verifyNoFindings();
  }

  @Test
  void eachKindOfQuoteNeedsItsOwnPattern() {
    tester
        .source(
            "steps.js",
            """
        When(/^I type "([^"]*)"(?: slowly)?$/, (text) => type(text));
        When(/^I type '([^']*)'(?: slowly)?$/, (text) => type(text));
        """)
        .verifyNoFindings();
  }

  @Test
  void aTextAndARegexNeedTheirOwnPatterns() {
    tester
        .source(
            "steps.js",
            """
        When(/^I look for "(.*)"$/, (text) => find(text));
        When(/^I look for \\/(.*)\\/$/, (text) => find(text));
        """)
        .verifyNoFindings();
  }

  @Test
  void definitionsInDifferentBranchesNeverMeet() {
    tester
        .source(
            "steps.js",
            """
        if (process.env.FRENCH) Given('je paie', () => pay());
        else Given('I pay', () => pay());
        """)
        .verifyNoFindings();
  }

  @Test
  void oppositeWordingsSuggestAMistake() {
    Finding finding =
        tester
            .source(
                "steps.js",
                """
        Then('I see the bill', () => expect(bill).toBeVisible());
        // finding: run the same code
        Then('I do not see the bill', () => expect(bill).toBeVisible());
        """)
            .verify()
            .getFirst();
    assertThat(finding.help()).contains("opposite");
    assertThat(finding.properties()).containsEntry("likelyBug", true);
  }

  @Test
  void aHandlerThatNamesTheOtherStepIsPointedAt() {
    Finding finding =
        tester
            .source(
                "steps.js",
                """
        // related: is the same
        When('I press Save in the editor', () => editor.clickSaveButton());
        // finding: `I press Discard in the editor` and `I press Save in the editor`
        When('I press Discard in the editor', () => editor.clickSaveButton());
        """)
            .steps("I press Save in the editor")
            .verify()
            .getFirst();
    assertThat(finding.help()).contains("`I press Discard in the editor` was not pasted");
    assertThat(finding.properties()).containsEntry("likelyBug", true);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Given      | I have opened the gate       | When       | I open the gate            | a(); b(); c(); d();
      defineStep | I have opened the gate       | defineStep | I open the gate            | gate.lift();
      Given      | I am in the yard             | Then       | I should see the yard      | yard.check();
      Then       | I see the title {string}     | Then       | I see the hint {string}    | page.find(text);
      Given      | I hold a ticket              | Given      | I hold a ticket for a seat | desk.issue(1);
      When       | I type a valid code {string} | When       | I type an invalid code {string} | box.fill(text);
      When       | I ring the bell              | When       | I ring the bell again      | bell.ring();
      When       | I send the form              | When       | the wizard moves on        | next.click();
      Then       | the yard is tidy             | Then       | nothing lies about         | yard.check();
      Given      | the shop is open             | Given      | the shop will be open      | shop.open();
      When       | I pay                        | When       | I leave                    | throw new Error('later');
      When       | I pay                        | When       | I leave                    | console.log('fine');
      Then       | I have paid                  | Then       | I am gone                  | expect(true).toBe(true);
      """)
  void aliasesAndPlaceholdersCountOnlyUnderAThreshold(
      String keyword, String pattern, String otherKeyword, String otherPattern, String body) {
    pair(keyword, pattern, otherKeyword, otherPattern, body).verifyNoFindings();
    tester.settings(settings -> settings.allDuplicateHandlers(true)).verify();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      When  | I open a gate            | Then  | I open the gate            | gate.lift();
      Given | I hold a ticket          | Given | I hold the tickets         | desk.issue(1);
      Then  | I see the confirm page   | Then  | I see the confirmation page | page.check();
      Then  | the list has {int} rows  | Then  | the list has exactly {int} rows | list.count(text);
      Then  | the job should fail      | Then  | the job should not pass    | a(); b(); c(); d();
      Then  | the yard is tidy         | Then  | nothing lies about         | yard.scan(); yard.check();
      Then  | I cannot see the gate    | Then  | I can not see the gate     | gate.should(not);
      When  | they lift the front gate | When  | I lift the front gate      | gate.lift();
      When  | I raise the front gate   | When  | I hoist the front gate     | gate.lift();
      Then  | I see the title {string} | Then  | I see the hint {string}    | a(); b(); c(); d(text);
      """)
  void oneStepWrittenTwiceOrALongCopyIsReported(
      String keyword, String pattern, String otherKeyword, String otherPattern, String body) {
    assertThat(
            pair(keyword, pattern, otherKeyword, otherPattern, body)
                .verify()
                .getFirst()
                .properties())
        .doesNotContainKey("likelyBug");
  }

  private RuleTester pair(
      String keyword, String pattern, String otherKeyword, String otherPattern, String body) {
    String step = "%s('%s', (text) => { %s });\n";
    return tester.source(
        "steps.js",
        "import { defineStep } from '@cucumber/cucumber';\n// finding: run the same code\n"
            + step.formatted(keyword, pattern, body)
            + step.formatted(otherKeyword, otherPattern, body));
  }

  @Test
  void oneFunctionUnderSeveralWordingsIsNoCopy() {
    tester
        .source(
            "steps.js",
            """
        function submit() { form.check(); form.send(); }
        // finding: run the same code
        When('I submit', submit);
        When('I continue', submit);
        """)
        .verifyNoFindings();
    tester.settings(settings -> settings.allDuplicateHandlers(true)).verify();
  }

  @Test
  void aPairWhosePatternsOverlapIsLeftToThatRule() {
    pair("When", "I pay {int}", "When", "I pay {float}", "till.ring(text);").verifyNoFindings();
    tester.settings(settings -> settings.allDuplicateHandlers(true)).verify();
  }

  @Test
  void anUnusedCopyIsDeletedRatherThanMerged() {
    Finding finding =
        tester
            .source(
                "steps.js",
                """
        // finding: run the same code
        When('I pay', () => till.ring());
        // related: (unused)
        When('I settle', () => till.ring());
        """)
            .steps("I pay", "I pay")
            .verify()
            .getFirst();
    assertThat(finding.primary().text()).endsWith("(2 uses)");
    assertThat(finding.help()).isEqualTo("Delete `I settle`, which nothing uses.");
  }

  @Test
  void aSecondWordingOfAnActionIsReportedOnceNothingUsesIt() {
    pair("When", "I ring", "When", "I ring again", "bell.ring();").steps("I ring").verify();
  }

  @Test
  void aContractionIsNoSignOfAMistake() {
    RuleTester pair =
        pair("Then", "I don\\'t see it", "Then", "I do not see it", "check('not.exist');");

    assertThat(pair.verify().getFirst().properties()).doesNotContainKey("likelyBug");
  }

  @Test
  void aFamilyIsOneFinding() {
    String steps =
        IntStream.range(0, 5)
            .mapToObj("Given('step %d', () => pay());\n"::formatted)
            .collect(joining());
    assertThat(
            tester
                .source("steps.js", "// finding: `step 0` and 4 more\n" + steps)
                .verify()
                .getFirst()
                .related())
        .hasSize(4);
  }

  @Test
  void decoratedMethodsMustAgreeOnTheirModifiers() {
    tester
        .source(
            "steps.ts",
            """
        import { Given } from 'playwright-bdd/decorators';
        export class Till {
          // finding: `I pay` and `I settle`
          @Given('I pay') async pay() { this.ring(); }
          @Given('I settle') async settle() { this.ring(); }
          @Given('I check out') checkOut() { this.ring(); }
        }
        """)
        .verify();
  }

  @Test
  void inlineStepsCountOnlyUnderAThreshold() {
    tester
        .source(
            "pay.steps.js",
            """
        import { defineFeature, loadFeature } from 'jest-cucumber';
        defineFeature(loadFeature('features/test.feature'), (test) => {
          test('Test', ({ given }) => {
            // finding: run the same code
            given('I pay', () => pay());
          });
          test('Other', ({ given }) => {
            given('I pay', () => pay());
          });
        });
        """)
        .steps("I pay")
        .verifyNoFindings();
    tester.settings(settings -> settings.allDuplicateHandlers(true)).verify();
  }
}
