package dev.cukecheck.analyzer.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.diagnostics.Finding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InvalidPatternTest {
  private final RuleTester tester = RuleTester.of(new InvalidPattern());

  @Test
  void aStraySlashIsTextToTheOldCucumberPackage() {
    tester
        .source(
            "steps.js",
            "const { Given } = require('cucumber');\nGiven('I open /home', () => open());")
        .verifyNoFindings();
  }

  @ParameterizedTest
  @CsvSource({"^2.3.1, 0", "~5.1.0, 2"})
  void anyNameIsAParameterToCucumberJs2(String version, int undefinedTypes) {
    var suite =
        new TestSuite()
            .file("package.json", "{\"devDependencies\": {\"cucumber\": \"" + version + "\"}}")
            .file(
                "features/steps.js",
                """
                require('cucumber').defineSupportCode(({ Given }) => {
                  Given('I feed the {animal}', (animal) => feed(animal));
                  Given('I say {stringInDoubleQuotes}', (words) => say(words));
                });
                """)
            .steps("I feed the snowy owl", "I say \"hoot\"", "I say hoot");
    assertThat(suite.places("undefined-parameter-type")).hasSize(undefinedTypes);
    assertThat(suite.places("undefined-step")).hasSize(undefinedTypes == 0 ? 1 : 0);
  }

  @Test
  void aStraySlashIsTextToAnOldCucumberGem() {
    tester
        .source("Gemfile.lock", "GEM\n  specs:\n    cucumber (3.1.2)\n")
        .source("features/steps.rb", "Given('I open /home') { open_home }")
        .verifyNoFindings();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"I pay (in {word})", "I pay {int", "I pay ()", "I pay {int}/{word}", "a / b"})
  void aBrokenExpressionIsReported(String expression) {
    Finding finding =
        tester
            .source(
                "steps.js",
                "// finding: is not a valid Cucumber Expression\nGiven('%s', pay);"
                    .formatted(expression))
            .verify()
            .getFirst();
    assertThat(finding.primary().text()).isNotBlank();
  }

  @Test
  void aBrokenRegexIsReportedWithItsCause() {
    Finding finding =
        tester
            .source(
                "steps.js",
                """
        // finding: is not a valid regex
        Given(new RegExp('^I have (.* items$'), fill);
        """)
            .verify()
            .getFirst();
    assertThat(finding.primary().text()).contains("not closed");
  }

  @Test
  void escapedAndPartlyUnknownPatternsAreNot() {
    tester
        .source(
            "steps.js",
            """
        Given('I pay \\\\(in {word})', pay);
        Given('I pay (' + process.env.REST, pay);
        """)
        .verifyNoFindings();
  }

  @Test
  void runnersFromBeforeTheGrammarTakeStraySlashesAsTextAndKnowTheEscape() {
    var suite =
        new TestSuite()
            .file(
                "features/steps.js",
                """
                import { Given } from 'cypress-cucumber-preprocessor/steps';
                Given('I open /cart', () => open());
                Given('yes / no, on\\\\/off', () => choose());
                """)
            .steps("I open /cart", "yes / no, on/off", "nothing");
    assertThat(suite.places("invalid-pattern")).isEmpty();
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:5");
  }
}
