package dev.cukecheck.analyzer.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.Finding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverlappingMatcherTest {
  private final RuleTester tester = RuleTester.of(new OverlappingMatcher());

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '§',
      textBlock =
          """
      'I have {int} figs'    ¦ 'I have {float} figs'       ¦ I have 1 figs                 ¦ second-covers-first
      'I have {int} figs'    ¦ /^I have (-?[0-9]+) figs$/  ¦ I have 1 figs                 ¦ equivalent
      'I open/shut it'       ¦ /^I (?:shut|open) it$/      ¦ I open it                     ¦ equivalent
      /^I tap "(.*)"$/       ¦ /^I tap "(.*)" in "(.*)"$/  ¦ I tap "sample" in "sample"    ¦ first-covers-second
      /I log in/             ¦ 'I log in as {word}'        ¦ I log in as sample            ¦ first-covers-second
      /^code ([a-f]{2})$/    ¦ /^code ([e-z]+)$/           ¦ code ee                       ¦ partial
      'I eat/cut a fig(s)'   ¦ 'I cut/buy a fig'           ¦ I cut a fig                   ¦ partial
      /^i pay$/i             ¦ 'I {word}'                  ¦ I pay                         ¦ partial
      /(^|then )I pay$/      ¦ 'so then I pay'             ¦ so then I pay                 ¦ first-covers-second
      /^я плачу ([а-я]+)$/   ¦ /^я плачу ([а-к]+|[0-9])$/  ¦ я плачу а                     ¦ partial
      /^I see (?!no)(\\w+)$/ ¦ 'I see {int}'               ¦ I see 1                       ¦ partial
      /^swap (\\d) \\1$/     ¦ 'swap {int} {int}'          ¦ swap 1 1                      ¦ partial
      """)
  void anOverlapComesWithAnExample(String first, String second, String witness, String relation) {
    Finding finding =
        tester
            .source(
                "steps.js",
                """
        // finding: `%s`
        Given(%s, a);
        // related: and so does this
        Given(%s, b);
        """
                    .formatted(witness, first, second))
            .verify()
            .getFirst();
    assertThat(finding.properties())
        .containsEntry("witness", witness)
        .containsEntry("relation", relation);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '§',
      textBlock =
          """
      'I have {int} figs'    ¦ 'I have many figs'
      'I tap {string}'       ¦ 'I tap {string} in {string}'
      /^I see (?!no)(\\w+)$/ ¦ 'I see nothing'
      /^I see\\b.*$/         ¦ 'I seem fine'
      'I pay'                ¦ 'I pay'
      /^I pay (.*)$/         ¦ /^I pay $/
      """)
  void disjointOrEqualPatternsAreNotReported(String first, String second) {
    tester
        .source("steps.js", "Given(%s, a);\nGiven(%s, b);".formatted(first, second))
        .settings(settings -> settings.allOverlaps(true))
        .verifyNoFindings();
  }

  @Test
  void smuggledWordingIsReportedOnlyOnRequest() {
    tester
        .source(
            "steps.js",
            """
        // finding: both accept `I see the item in the list`
        Given(/^I see (.*) in the list$/, a);
        Given(/^I see the item (.*)$/, b);
        """)
        .verifyNoFindings();
    tester.settings(settings -> settings.allOverlaps(true)).verify();
  }

  @Test
  void soIsATextInWhichEachWildcardHoldsAWordOfTheOtherPattern() {
    tester
        .source(
            "steps.js",
            """
        // finding: both accept `I sail to port harbour`
        Given('I sail to port {word}', a);
        Given('I sail to {word} harbour', b);
        """)
        .verifyNoFindings();
    assertThat(tester.settings(settings -> settings.allOverlaps(true)).verify().getFirst().help())
        .contains("contrived");
  }

  @Test
  void aPairThatAFeatureHitsIsLeftToAmbiguousStep() {
    tester
        .source(
            "steps.js",
            """
        Given('I have {int} figs', a);
        Given('I have {float} figs', b);
        """)
        .steps("I have 3 figs")
        .verifyNoFindings();
  }

  @Test
  void customParameterTypesTakePart() {
    tester
        .source(
            "steps.js",
            """
        import { Given, defineParameterType } from '@cucumber/cucumber';
        defineParameterType({ name: 'colour', regexp: /red|orange/ });
        defineParameterType({ name: 'fruit', regexp: /fig|orange/ });
        // finding: both accept `I like orange`
        Given('I like {colour}', a);
        Given('I like {fruit}', b);
        """)
        .verify();
  }

  @Test
  void tooManyCombinationsToListAreStillIntersected() {
    tester
        .source(
            "steps.js",
            """
        // finding: both accept `b a a b a b b a`
        Given('a/b a/b a/b a/b a/b a/b a/b a/b', a);
        Given('c/b c/a c/a c/b c/a c/b c/b c/a', b);
        """)
        .verify();
  }

  @Test
  void aPairPastTheBudgetIsUndecided() {
    Analysis analysis =
        new TestSuite()
            .file(
                "steps.js",
                """
        Given(/^key (a|b){900000}$/, a);
        Given(/^key (b|c){900000}$/, b);
        """)
            .analyze();
    assertThat(analysis.gaps())
        .singleElement()
        .extracting(Gap::cause)
        .asString()
        .contains("too costly to decide");
    assertThat(analysis.context().similarity().counters())
        .containsEntry("undecidedOverlaps", 1)
        .containsEntry("truncated", true);
  }
}
