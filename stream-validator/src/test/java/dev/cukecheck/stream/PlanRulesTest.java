package dev.cukecheck.stream;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.diagnostics.Finding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules about what is decided before anything runs. */
class PlanRulesTest {
  private static final String STEP = "/testSteps/0";
  private static final String GROUP =
      STEP + "/stepMatchArgumentsLists/0/stepMatchArguments/0/group";

  private final Edit stream = Edit.of("minimal");

  @Test
  void aDocumentWantsItsSource() {
    stream.copy().remove("source").breaks("document-has-source");
    stream.copy().moveBefore("source", "testCase").isClean();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          minimal         | /feature/children/0/scenario/steps/0/text                           | 'other'
          minimal         | /feature/children/0/scenario/steps/0/keyword                        | 'When '
          minimal         | /feature/children/0/scenario/steps/0/keyword                        | 'Given'
          data-tables     | /feature/children/0/scenario/steps/0/dataTable/rows/0/cells/0/location/line | 1
          minimal         | /feature/children/0/scenario/location/line                          | 2
          minimal         | /feature/children                                                   | []
          minimal         | /feature/language                                                   | 'fr'
          doc-strings     | /feature/children/0/scenario/steps/0/docString/content              | 'other'
          data-tables     | /feature/children/0/scenario/steps/0/dataTable/rows/0/cells/0/value | 'other'
          examples-tables | /feature/children/0/scenario/examples/0/tags/0/name                 | '@other'
          markdown        | /feature/children/0/rule/name                                       | 'other'
          """)
  void aDocumentSaysWhatItsSourceSays(String sample, String pointer, String value) {
    Edit.of(sample).set("gherkinDocument", pointer, value).breaks("document-matches-source");
  }

  @Test
  void columnsAndDescriptionsMayDiffer() {
    stream
        .set("gherkinDocument", "/feature/location/column", "9")
        .setText("gherkinDocument", "/feature/description", "other")
        .isClean();
  }

  @Test
  void aSourceThatDoesNotParseHasNoDocument() {
    stream.setText("source", "/data", "not Gherkin").breaks("document-matches-source");
  }

  @Test
  void theRunnerMayHaveHadADefaultLanguage() {
    stream
        .replace("Feature", "Fonctionnalité")
        .replace("Scenario", "Scénario")
        .replace("Given ", "Soit ")
        .replace("\"en\"", "\"fr\"")
        .isClean();
    // Older parsers had some keywords without their space.
    stream
        .setText("gherkinDocument", "/feature/children/0/scenario/steps/0/keyword", "Soit")
        .isClean();
  }

  @Test
  void aLateSourceIsComparedHoweverManyAreLate() {
    for (int i = 0; i < 150; i++) {
      stream.insertBefore("source", "{'gherkinDocument':{'uri':'%d','comments':[]}}".formatted(i));
    }
    stream.moveBefore("source", "testCase").setText("source", "/data", "Feature: other");

    assertThat(stream.validate().errors())
        .extracting(Finding::rule)
        .containsExactly("document-matches-source");
  }

  @Test
  void aStreamThatLeavesOutEmptyValuesIsStillCompared() {
    stream
        .setText("meta", "/protocolVersion", "13.2.1")
        .unset("gherkinDocument", "/comments")
        .unset("pickle", "/tags");

    assertThat(stream.validate().errors()).isEmpty();
    assertThat(
            stream.copy().setText("gherkinDocument", "/feature/name", "other").validate().errors())
        .extracting(Finding::rule)
        .containsExactly("document-matches-source");
    assertThat(stream.setText("pickle", "/name", "other").validate().errors())
        .extracting(Finding::rule)
        .containsExactly("pickle-matches-document");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          minimal         | /name                                             | 'other'
          minimal         | /uri                                              | 'other'
          minimal         | /language                                         | 'fr'
          minimal         | /location/line                                    | 2
          minimal         | /steps                                            | []
          minimal         | /steps/0/text                                     | 'other'
          examples-tables | /tags                                             | []
          doc-strings     | /steps/0/argument/docString/content               | 'other'
          data-tables     | /steps/0/argument/dataTable/rows/0/cells/0/value  | 'other'
          """)
  void aPickleIsWhatItsDocumentCompilesTo(String sample, String pointer, String value) {
    Edit.of(sample).set("pickle", pointer, value).breaks("pickle-matches-document");
  }

  @Test
  void aTestCaseListsItsPicklesSteps() {
    stream.set("testCase", "/testSteps", "[]").breaks("test-case-matches-pickle");
    Edit.of("hooks-conditional")
        .setText("testCase", "/testSteps/1/pickleStepId", "11")
        .breaks("test-case-matches-pickle");
  }

  @Test
  void aTestStepHasOneOrigin() {
    stream.copy().unset("testCase", STEP + "/pickleStepId").breaks("test-step-kind");
    stream.copy().setText("testCase", STEP + "/hookId", "4").breaks("test-step-kind");
  }

  @Test
  void aStreamWithoutDefinitionsIsOnlyWarned() {
    stream
        .remove("stepDefinition")
        .set("testCase", STEP + "/stepDefinitionIds", "[]")
        .breaks("definitions-published");
  }

  @Test
  void eachDefinitionHasAnArgumentList() {
    stream.set("testCase", STEP + "/stepMatchArgumentsLists", "[]").breaks("match-lists-count");
  }

  @Test
  void anArgumentStandsAtItsOffset() {
    stream.copy().set("testCase", GROUP + "/start", "8").breaks("match-argument-offset");
    stream.copy().set("testCase", GROUP + "/start", "-1").breaks("match-argument-offset");
    stream
        .copy()
        .set("testCase", GROUP + "/children", "[{'start':7,'value':'2'}]")
        .breaks("match-argument-offset");
    stream.copy().set("testCase", GROUP, "{}").isClean();
  }

  @Test
  void offsetsCountUnitsOrCodePointsButNotBytes() {
    stream.replace("I have", "🥒 have");

    stream.set("testCase", GROUP + "/start", "7").isClean();
    stream.set("testCase", GROUP + "/start", "8").isClean();
    stream.set("testCase", GROUP + "/start", "10").breaks("match-argument-offset");
  }

  @Test
  void aDefinitionMatchesItsStep() {
    stream
        .setText("stepDefinition", "/pattern/source", "I have {int} pears")
        .breaks("definition-matches-step");
    stream
        .setText("stepDefinition", "/pattern/type", "REGULAR_EXPRESSION")
        .setText("stepDefinition", "/pattern/source", "pears$")
        .breaks("definition-matches-step");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/^I have (\\d+)/",
        "i HAVE",
        "[[:digit:]]{2} cukes",
        "(?P<n>\\d+)",
        "^((((.*)*)*)*)*\\1\\2!$"
      })
  void aRegexInDoubtIsNotBlamed(String source) {
    stream
        .setText("stepDefinition", "/pattern/type", "REGULAR_EXPRESSION")
        .setText("stepDefinition", "/pattern/source", source)
        .isClean();
  }

  @ParameterizedTest
  @ValueSource(strings = {"/", "/a/", "^a", "a$", "{", "{unknown}", "a//b"})
  void anExpressionThatCannotBeReadIsNotBlamed(String source) {
    stream.setText("stepDefinition", "/pattern/source", source).isClean();
  }

  @Test
  void aDefinedStepGetsNoSuggestionBeforeOrAfterItsTestCase() {
    String suggestion =
        "{'suggestion':{'id':'s','pickleStepId':'2','snippets':[{'language':'js','code':''}]}}";

    stream.copy().insertBefore("testCase", suggestion).breaks("suggestion-for-undefined");
    stream.copy().insertBefore("testStepFinished", suggestion).breaks("suggestion-for-undefined");
  }

  @Test
  void aHookRunsWhereItsTypeSays() {
    Edit.of("hooks-conditional")
        .setText("hook", "/type", "AFTER_TEST_CASE")
        .breaks("hook-type-fits");
    Edit.of("hooks-conditional")
        .setText("hook#2", "/type", "BEFORE_TEST_CASE")
        .breaks("hook-type-fits");
    Edit.of("global-hooks-attachments")
        .setText("hook", "/type", "BEFORE_TEST_CASE")
        .breaks("hook-type-fits");
    Edit.of("hooks-conditional")
        .unset("hook", "/type")
        .setText("hook#2", "/type", "BEFORE_TEST_STEP")
        .isClean();
  }

  @Test
  void aHooksTagsSelectThePickleIfTheyParse() {
    Edit.of("hooks-conditional")
        .setText("hook", "/tagExpression", "not @passing-hook")
        .breaks("hook-tags-match");
    Edit.of("hooks-conditional")
        .setText("hook", "/tagExpression", "@a @b")
        .setText("hook#1", "/tagExpression", "")
        .isClean();
  }

  @Test
  void aRunHookIsNoTestStep() {
    Edit.of("hooks-conditional")
        .setText("hook", "/type", "BEFORE_TEST_RUN")
        .breaks("run-hook-as-step");
  }
}
