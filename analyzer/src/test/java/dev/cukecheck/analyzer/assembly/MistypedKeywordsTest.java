package dev.cukecheck.analyzer.assembly;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MistypedKeywordsTest {
  @ParameterizedTest
  @CsvSource({
    "Scenario: S|  given a till|  When I pay, 3",
    "Background:||  Given: a till, 4",
    "Scenario: S|  When\u00a0I pay, 3",
    "Rule: R|Scenario: S|  \u200bGiven a till, 4",
    "About tills|scenario: S|  Given a till, 3",
    "Rule: R|Scenario\u00a0Outline: S|  Given a till, 3",
    "Scenario: S|  Dado a till|  Quando I pay, 3",
    "Scenario S|  Given a till, 2",
  })
  void aStepOrScenarioThatGherkinSkipsIsNamed(String body, int line) {
    for (String end : List.of("\n", "\r\n")) {
      assertThat(warnings(body, end))
          .singleElement()
          .asString()
          .contains("features/a.feature:" + line + ";");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Scenario: S|  but only at noon|  Given a till",
        "Scenario: S|  Tills are free,|  given the time|  Given a till",
        "Scenarios covered:|* paying|Scenario: S|  Given a till",
        "Scenario: S|  A till is free.|  A queue is not.|  Given a till",
        "example: a till|that is free|Scenario: S|  Given a till",
        "Given a reader|When prose is read|Scenario: S|  Given a till",
      })
  void proseIsLeftAlone(String body) {
    assertThat(warnings(body, "\n")).isEmpty();
  }

  private static List<String> warnings(String body, String lineEnd) {
    return new TestSuite()
        .file("features/steps.rb", "Given('a till') { open }")
        .file("features/a.feature", ("Feature: F|" + body + "|").replace("|", lineEnd))
        .analyze()
        .suite()
        .warnings();
  }
}
