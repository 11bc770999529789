package dev.cukecheck.analyzer.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.diagnostics.Finding;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NearDuplicateStepTest {
  private static final String CODE = "form.fill(); form.save(); form.close();";

  private final RuleTester tester = RuleTester.of(new NearDuplicateStep());

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I submit order form",
        "I submit the order forms",
        "I submit the Order form.",
        "I submit the odrer form",
        "I submit my order form now",
        "I submit to the order form"
      })
  void closeWordingWithMuchTheSameCodeIsReported(String wording) {
    Finding finding =
        tester
            .source(
                "steps.js",
                """
        // finding: look like one step
        When('I submit the order form', () => { %s });
        // related: much like this one
        When('%s', () => { %s page.reload(); });
        """
                    .formatted(CODE, wording, CODE))
            .verify()
            .getFirst();
    assertThat(finding.properties()).containsEntry("handlerSimilarity", 0.75);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '§',
      textBlock =
          """
      I do submit the order form | a.b(); c.d(); e.f();
      I never submit the order form | form.fill(); form.save(); form.close(); page.reload();
      I un-submit the order form | form.fill(); form.save(); form.close(); page.reload();
      I submit the order form twice | form.fill(); form.save(); form.close(); twice();
      I submit the order sheet      | form.fill(); form.save(); form.shut(); form.close(1);  x.y = z; sheet.go();
      I submit the order form {int} | form.fill(); form.save(); form.close(); page.reload();
      I submit the new order form   | form.fill(); form.save(); form.close(); page.reload();
      I submit the order sheet      | form.fill(); form.save(); form.close(); page.reload();
      I submit the order form 2     | form.fill(); form.save(); form.close(); page.reload();
      """)
  void aDifferenceThatMeansSomethingIsNot(String wording, String code) {
    pair("I submit the order form", CODE, wording, code).verifyNoFindings();
  }

  @Test
  void aSynonymIsNoOtherWord() {
    tester
        .source(
            "steps.js",
            """
        // finding: look like one step
        When('I add an item to the cart', () => { %s item.click(); });
        When('I add an item to the basket', () => { %<s item.tap(); });
        """
                .formatted(CODE))
        .verify();
  }

  @Test
  void anotherWordWithOtherValuesIsAnotherStep() {
    pair(
            "I fill in the user name",
            CODE + "type('#a');",
            "I fill in the user email",
            CODE + "type('#b', 1);")
        .verifyNoFindings();
  }

  @Test
  void handlersOfOneStructureAreLeftToParameterization() {
    pair("I submit the order form", "send('a', 1);", "I submit order form", "send('b', 2);")
        .verifyNoFindings();
  }

  @Test
  void equalHandlersAreLeftToDuplicateHandler() {
    pair("I submit the order form", CODE, "I submit order form", CODE).verifyNoFindings();
  }

  @Test
  void oneSentenceInTwoTensesIsTwoSteps() {
    pair(
            "I submit the order form",
            CODE,
            "I have submitted the order form",
            CODE + "page.reload();")
        .verifyNoFindings();
  }

  @Test
  void callbacksMustMakeTheSameAssertions() {
    String check = CODE + "later(() => expect(form.state).%s('saved'));";
    pair(
            "I submit the order form",
            check.formatted("toBe"),
            "I submit order form",
            check.formatted("not.toBe"))
        .verifyNoFindings();
  }

  @Test
  void theHandlerFloorIsASetting() {
    pair("I submit the order form", CODE, "I submit order form", CODE + "page.reload();")
        .settings(settings -> settings.nearDuplicateHandlerSimilarity(0.8))
        .verifyNoFindings();
  }

  @Test
  void amongManyValuesOnlyAMisspellingIsReported() {
    String others =
        Stream.of("one", "two", "three", "four", "five", "six", "seven", "eight")
            .map(word -> "When('I submit the order %s', () => { %s });\n".formatted(word, CODE))
            .collect(joining());
    tester
        .source(
            "steps.js",
            others
                + """
        // finding: `I submit the order sheet` and `I submit the order shete`
        When('I submit the order sheet', () => { %s });
        When('I submit the order shete', () => { %s page.reload(); });
        """
                    .formatted(CODE, CODE))
        .verify();
  }

  private RuleTester pair(String first, String firstCode, String second, String secondCode) {
    return tester.source(
        "steps.js",
        "When('%s', () => { %s });\nWhen('%s', () => { %s });"
            .formatted(first, firstCode, second, secondCode));
  }
}
