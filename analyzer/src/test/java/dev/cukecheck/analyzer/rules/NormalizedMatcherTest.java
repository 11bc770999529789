package dev.cukecheck.analyzer.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NormalizedMatcherTest {
  private final RuleTester tester = RuleTester.of(new NormalizedMatcher());

  @ParameterizedTest
  @CsvSource({"bill, 0", "() => sum(), 1"})
  void twoUnicodeFormsForOneHandlerAreAliases(String other, int findings) {
    String code =
        "function bill() { show(); }\nGiven('a bill:', bill);\nGiven('a bill：', " + other + ");";
    TestSuite suite = new TestSuite().file("features/steps.js", code);
    assertThat(suite.places("normalized-matcher")).hasSize(findings);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '≡',
      quoteCharacter = '§',
      textBlock =
          """
      'I pay by card'        ≡ ' I pay  by\\u00a0card '
      'caf\\u00e9 opens'     ≡ 'cafe\\u0301 opens'
      'I pay {int}'          ≡ 'I pay { int }'
      /^I pay (?<sum>\\d+)$/ ≡ /^I pay (\\d+)$/
      /^I\\s+pay\\ now$/     ≡ /^I pay now$/
      """)
  void invisibleDifferencesAreReported(String first, String second) {
    tester
        .source(
            "steps.js",
            """
        // finding: differ only in
        Given(%s, a);
        // related: another
        Given(%s, b);
        """
                .formatted(first, second))
        .verify();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '≠',
      quoteCharacter = '§',
      textBlock =
          """
      'I pay'        ≠ 'I pay'
      'I pay'        ≠ 'i pay'
      'I pay'        ≠ /I pay/
      /^I pay$/      ≠ /I pay/
      /I  pay/       ≠ /I pay/i
      /a[\\s+]b/     ≠ /a[ ]b/
      /a\\\\s+b/     ≠ /a\\ b/
      /(?<=a)b/      ≠ /(a)b/
      """)
  void equalOrVisiblyDifferentPatternsAreNot(String first, String second) {
    tester
        .source("steps.js", "Given(%s, a);\nGiven(%s, b);".formatted(first, second))
        .verifyNoFindings();
  }

  @Test
  void allSpellingsAreOneFinding() {
    tester
        .source(
            "steps.js",
            """
        // finding: `I pay` and 2 more definitions
        Given('I pay', a);
        Given('I pay', b);
        Given('I  pay', c);
        """)
        .verify();
  }
}
