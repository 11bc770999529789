package dev.cukecheck.analyzer.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.suite.StepPattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternOutlineTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          ^an? (owl|bat) hoots?$; a… … hoot…
          ^\\d+ [a-z]{2} owls$;   … … owls
          ^an owl;                an owl…
          ^owl|bat$;              …
          (?i)^owl$;              …
          {int} owl(s) fly/sleep; … owl… …
          an owl {sleeps;         an owl…
          """)
  void keepsOnlyWordsThatEveryMatchHas(String source, String outline) {
    StepPattern pattern =
        source.contains("^") ? StepPattern.regex(source, "") : StepPattern.expression(source);

    assertThat(pattern.outline(PatternSyntax.searching(RegexFlavor.JAVA)).display())
        .isEqualTo(outline);
  }
}
