package dev.cukecheck.analyzer.similarity;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.rules.Analysis;
import java.util.Collections;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The number of comparisons follows the number of definitions, whatever the suite's shape. */
class SimilarityCostTest {
  private static final int SIZE = 300;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void definitionsFromOneLoopAreNotComparedWithEachOther(boolean aliasesCount) {
    String names = repeated("'n%d',", SIZE);
    Analysis analysis =
        new TestSuite()
            .file(
                "steps.js",
                "for (const name of ["
                    + names
                    + "]) When(`I greet ${name}`, () => door.wave());"
                    + "When('I greet the n0', () => door.wave());")
            .settings(settings -> settings.allDuplicateHandlers(aliasesCount))
            .analyze();
    assertThat(comparisons(analysis)).isEqualTo(1);
    assertThat(analysis.context().similarity().equalHandlers().getFirst().members())
        .hasSize(SIZE + 1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "When('I open door d%d', () => door.open());",
        "When('I open door d%d', () => door.open('d%<d'));",
        "When('I open the door', () => door.open%d());"
      })
  void aFamilyCostsOneComparisonForEachMember(String step) {
    assertThat(comparisons(new TestSuite().file("steps.js", repeated(step, SIZE)).analyze()))
        .isEqualTo(SIZE - 1);
  }

  @Test
  void stepsWithTheSameRivalsAreLookedAtOnce() {
    Analysis analysis =
        new TestSuite()
            .file("steps.js", repeated("When('I log in', () => door.open%d());", SIZE))
            .steps(Collections.nCopies(SIZE, "I log in").toArray(String[]::new))
            .analyze();

    ScopeMatches scope = analysis.matches().scopes().getFirst();
    assertThat(scope.bindings()).hasSize(SIZE);
    assertThat(scope.distinctBindings(_ -> true)).hasSize(1);
  }

  @Test
  void wildcardsAreNotTriedInPairs() {
    String step = "When(/^(.*) opens (.*) door d%d (.*)$/, (a, b, c) => door.open%<d());";
    assertThat(comparisons(new TestSuite().file("steps.js", repeated(step, SIZE)).analyze()))
        .isZero();
  }

  @Test
  void sharedDefinitionsAreComparedOnceForAllScopes() {
    Analysis one = withScopes(1);
    Analysis many = withScopes(20);
    assertThat(many.matches().scopes()).hasSize(20);
    assertThat(comparisons(many)).isPositive().isEqualTo(comparisons(one));
  }

  /** Each feature has the shared steps, and one of its own that reads as in every other feature. */
  private static Analysis withScopes(int count) {
    String header = "import { When } from '@badeball/cypress-cucumber-preprocessor';\n";
    var suite =
        new TestSuite()
            .file(
                "package.json",
                "{\"devDependencies\": {\"@badeball/cypress-cucumber-preprocessor\": \"22.0.0\"}}")
            .file("cypress.config.js", "module.exports = { e2e: { specPattern: '**/*.feature' } };")
            .file(
                "cypress/support/step_definitions/shared.js",
                header
                    + """
        When('I see the title', () => page.find());
        When('I see the hint', () => page.find());
        When('I save the draft', () => draft.save());
        When('I save a draft', () => mail.keep(1));
        When('I open the home page', () => cy.visit('/home', 1));
        When('I open the news page', () => cy.visit('/news', 2));
        When(/^I see (?!no)(\\w+)$/, (thing) => look(thing));
        When('I see {int}', (count) => tally(count));
        """);
    for (int i = 0; i < count; i++) {
      suite
          .file("cypress/e2e/f" + i + ".js", header + "When('I start', () => app.start());")
          .file("cypress/e2e/f" + i + ".feature", "Feature: F\n  Scenario: S\n    When I start\n");
    }
    return suite.analyze();
  }

  private static String repeated(String template, int count) {
    return IntStream.range(0, count).mapToObj(template::formatted).collect(joining("\n"));
  }

  private static long comparisons(Analysis analysis) {
    assertThat(analysis.gaps()).isEmpty();
    return (Long)
        analysis
            .context()
            .similarity()
            .counters()
            .getOrDefault("candidateComparisonsEvaluated", -1L);
  }
}
