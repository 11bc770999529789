package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.eval.Loaded.CUCUMBER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.suite.Arity;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FrameworksTest {
  private static final String CYPRESS =
      "import { Given, Step } from '@badeball/cypress-cucumber-preprocessor';\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@wdio/cucumber-framework",
        "@cucumber/node",
        "@cucumber/fake-cucumber",
        "vitest-cucumber-plugin",
        "@badeball/cypress-cucumber-preprocessor",
        "cypress-cucumber-preprocessor/steps"
      })
  void knowsThePlainRegistrarsOf(String module) {
    assertThat(
            Loaded.js("import { Then } from '" + module + "'; Then('a', f)").glue().definitions())
        .extracting(StepDefinition::keyword)
        .containsExactly(Keyword.THEN);
  }

  @Test
  void fakeCucumberHasItsOwnNameForParameterTypes() {
    Loaded loaded =
        Loaded.ts(
            """
        import { Given, ParameterType } from '@cucumber/fake-cucumber';
        ParameterType({ name: 'letter', regexp: /[a-z]/ });
        Given('{letter}', f);
        """);

    assertThat(loaded.glue().parameterTypes()).hasSize(1);
    assertThat(loaded.suite().analyze().faults()).isEmpty();
  }

  @Test
  void readsOldCucumber() {
    assertThat(
            Loaded.js("require('cucumber').defineSupportCode(({ Given }) => Given('a', f))")
                .patterns())
        .containsExactly("a");
    assertThat(
            Loaded.js(
                    "module.exports = function () { this.Given('I pay $sum (net) to \"$who\"', f) }")
                .patterns())
        .containsExactly("/^I pay (.*) \\(net\\) to \"([^\"]*)\"$/");
  }

  @Test
  void playwrightBddCombinesTags() {
    Loaded loaded =
        new Loaded()
            .file(
                "@shop/steps.ts",
                """
                import { createBdd } from 'playwright-bdd';
                import { Fixture, Step } from 'playwright-bdd/decorators';
                createBdd(test, { tags: '@a' }).Given('a', { tags: '@b or @c' }, f);
                export @Fixture({ name: 'page', tags: '@d' }) class Page {
                  @Step('b') async b() {}
                }
                createBdd().Step('c', f);
                """);

    assertThat(loaded.glue().definitions())
        .extracting(StepDefinition::tagExpression)
        .containsExactly("(@shop) and (@a) and (@b or @c)", "(@shop) and (@d)", "@shop");
  }

  @Test
  void aliasesOfOneStepDoNotConflict() {
    Loaded loaded =
        Loaded.js(
            "import { createBdd } from 'playwright-bdd'; createBdd().Given(['a', /a/], () => go())");

    assertThat(loaded.patterns()).containsExactly("a", "/a/");
    assertThat(loaded.suite().analyze().faults()).isEmpty();
  }

  @Test
  void unknownTagsProveNoConflict() {
    Loaded loaded =
        Loaded.js(
            """
        import { createBdd } from 'playwright-bdd';
        createBdd().Given('a', { tags: process.env.TAGS }, f);
        createBdd().Given('a', g);
        """);

    // A scenario without tags is offered both, whatever the tags are.
    loaded.file("features/test.feature", "@shop\nFeature: F\nScenario: S\nGiven a");

    assertThat(loaded.hidden()).containsExactly("nothing");
    assertThat(loaded.suite().analyze().faults()).isEmpty();
  }

  @Test
  void followsDecoratorsThroughWrappers() {
    Loaded loaded =
        Loaded.ts(
            """
            import { binding, given, when } from 'cucumber-tsflow';
            const logged = (pattern) => (target, key, details) => when(pattern)(target, key, details);
            @binding()
            export default class Steps {
              @given('a', 'fast')
              @logged('b')
              go(speed: number) { run(speed); }
            }
            """);

    assertThat(loaded.glue().definitions())
        .map(each -> each + " " + each.tagExpression() + " " + each.handler().isPresent())
        .containsExactlyInAnyOrder("a at steps.ts:5 @fast true", "b at steps.ts:6  true");
  }

  @Test
  void jestCucumberStepsAreLiteralAndCountOnce() {
    Loaded loaded =
        Loaded.js(
            """
            import { defineFeature, autoBindSteps, loadFeature, loadFeatures } from 'jest-cucumber';
            const shared = (given) => given('a {b}', () => {});
            const named = async ({ given, and }) => { shared(given); and('c', () => {}); };
            defineFeature(loadFeature('b.feature'), (test) => {
              test('one', ({ given }) => shared(given));
              describe('more', () => test.only('two', named));
            });
            autoBindSteps(loadFeatures('*.feature'), [({ then }) => then('d', () => {})]);
            """);

    loaded.file("b.feature", "Feature: F");
    assertThat(loaded.patterns()).containsExactly("a {b}", "c", "d");
    assertThat(loaded.glue().definitions())
        .allMatch(each -> each.pattern().kind() == StepPattern.Kind.LITERAL);
  }

  @Test
  void readsHooks() {
    Loaded loaded =
        Loaded.js(
            """
            import { Before, After, BeforeAll, AfterStep } from '@cucumber/cucumber';
            Before('@a', f);
            After({ name: 'tidy', tags: 'not @b' }, f);
            BeforeAll(f);
            AfterStep({ timeout: 1 }, () => {});
            Given('a', f);
            """);

    assertThat(loaded.glue().hooks())
        .map(hook -> hook.type() + "|" + hook.name() + "|" + hook.tagExpression().display())
        .containsExactly(
            "BEFORE_TEST_CASE||@a",
            "AFTER_TEST_CASE|tidy|not @b",
            "BEFORE_TEST_RUN||",
            "AFTER_TEST_STEP||");
  }

  @Test
  void onlyCucumberJsCountsParameters() {
    String steps =
        "Given('a', function (this: World, a, b?) {}); Given('b', (a, b = 1) => {}); Given('c', wrap(f));";

    assertThat(Loaded.ts(CUCUMBER + steps).glue().definitions())
        .extracting(StepDefinition::arity)
        .containsExactly(new Arity(1, 2), new Arity(0, 2), Arity.ANY);
    assertThat(Loaded.ts(CYPRESS + steps).glue().definitions())
        .extracting(StepDefinition::arity)
        .containsOnly(Arity.ANY);
  }

  @Test
  void countsAParameterWithARestInsideOrWithThisAsItsDefault() {
    String steps =
        "Given('a', ([b, ...c]) => {}); Given('b', function (b = this) {}); Given('c', (...b) => {});";

    assertThat(Loaded.js(CUCUMBER + steps).glue().definitions())
        .extracting(StepDefinition::arity)
        .containsExactly(new Arity(0, 1), new Arity(0, 1), new Arity(0, 0));
  }

  @Test
  void findsTheStepsThatCodeRuns() {
    Loaded loaded =
        Loaded.js(
            CYPRESS
                + """
                let ready = false;
                const run = (world, text) => Step(world, text);
                Given('a', function () { if (ready) cy.get('x').then(() => Step(this, 'in a callback')); });
                Given('b', function () { run(this, 'through a helper'); });
                Given('c {word}', function (name) { Step(this, `for ${name}`); });
                Cypress.Commands.add('x', function () { if (ready) Step(this, 'in a command'); });
                """);

    assertThat(loaded.glue().nestedSteps())
        .map(
            step ->
                step instanceof NestedStep.Forwarded forwarded
                    ? "forwarded " + forwarded.captures()
                    : step.text().display())
        .containsExactlyInAnyOrder(
            "in a callback", "through a helper", "forwarded [0]", "for …", "in a command");
  }

  @Test
  void handlersAreEqualOnlyIfTheirOuterNamesAre() {
    Loaded loaded =
        Loaded.js(
                CUCUMBER
                    + """
                    import { open, HOME } from './pages';
                    Given('the start page', open);
                    Given('we begin', () => { visit('/home'); });
                    const clicks = (button) => () => { button.click(); };
                    Given('first thing', clicks(page.one));
                    Given('another matter', clicks(page.two));
                    const state = { a: 0, b: 0 };
                    Given('apples counted', () => { check(state.a++, state.b); });
                    Given('nothing is left', () => { check(state.a); });
                    Given('zero remains', () => { check(0); });
                    """)
            .file(
                "pages.js", "export function open() { visit(HOME); } export const HOME = '/home';");

    assertThat(loaded.suite().places("duplicate-handler")).containsExactly("steps.js:3");
  }

  @ParameterizedTest
  @CsvSource({"^3.4.1, 1", "^4.0.3, 0", "5.0.16, 0"})
  void tsflowChoosesByTagOnlyBeforeVersionFour(String version, int undefined) {
    Loaded loaded =
        Loaded.ts(
                "import { given } from 'cucumber-tsflow'; class S { @given('a', 'fast') go() {} }")
            .file("package.json", "{\"dependencies\": {\"cucumber-tsflow\": \"" + version + "\"}}");

    assertThat(loaded.suite().places("undefined-step")).hasSize(undefined);
  }

  @Test
  void copyingWhatCreateBddGivesLosesNoRegistrar() {
    Loaded loaded =
        Loaded.js(
            """
    const all = require('playwright-bdd').createBdd();
    const copy = {};
    Object.keys(all).forEach((key) => { copy[key] = all[key]; });
    copy.Given('a', f);
    """);

    assertThat(loaded.patterns()).containsExactly("a");
  }
}
