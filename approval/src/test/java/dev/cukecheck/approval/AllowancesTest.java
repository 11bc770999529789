package dev.cukecheck.approval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.approval.allowance.Allowance;
import dev.cukecheck.approval.allowance.Allowances;
import dev.cukecheck.approval.allowance.DroppedPath;
import dev.cukecheck.approval.comparison.StreamDifference;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Each allowance with something that it forgives, and something that it still checks. */
class AllowancesTest {

  @Test
  void eachHasAPage() {
    Path pages = Path.of(System.getProperty("project.root"), "docs/allowances");
    for (Allowance allowance :
        Stream.concat(Allowances.DEFAULTS.stream(), Allowances.OPTIONAL.stream()).toList()) {
      assertThat(pages.resolve(allowance.name() + ".md"))
          .content()
          .contains("Forgives", "Still checks");
    }
  }

  @Test
  void hostSourceReferencesAndWordingAreForgivenByDefault() {
    var stream =
        EditedStream.of("stack-traces")
            .replace("fake-cucumber", "mine")
            .replace("BOOM", "bang")
            .each("sourceReference", each -> each.putObject("sourceReference"));

    assertThat(stream.judge().approved()).isTrue();
    for (String name : List.of("meta", "source-references", "error-wording")) {
      assertThat(
              stream.judge(ComparisonPolicy.DEFAULT.without(Allowances.byDefault(name))).approved())
          .as(name)
          .isFalse();
    }
  }

  @Test
  void aFailureMustSayWhyInOneWayOrAnother() {
    for (String sample : List.of("skipped-failing-hook", "global-hooks-afterall-error")) {
      var stream = EditedStream.of(sample).each("status", result -> result.remove("exception"));
      assertThat(stream.judge().differences()).isEmpty();

      assertThat(stream.each("status", result -> result.remove("message")).judge().differences())
          .singleElement()
          .matches(each -> each.headline().contains(".message is missing"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"skipped-exception", "pending-exception"})
  void aSampleAboutThrowingMustReportWhatWasThrown(String sample) {
    var stream = EditedStream.of(sample).each("status", result -> result.remove("message"));
    assertThat(stream.judge().differences()).isEmpty();

    assertThat(stream.each("status", result -> result.remove("exception")).judge().approved())
        .isFalse();
  }

  @Test
  void elsewhereASkipMayThrowOrNot() {
    assertThat(
            EditedStream.of("skipped")
                .each("status", result -> result.put("message", "thrown"))
                .judge()
                .differences())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
 Error: bang                         | false
 ''                                  | false
 steps.rb:4:in `fail`                | true
 File "steps.py", line 4, in fail    | true
 at Steps.Fail()                     | true
BOOM at 12:30:05                    | false
 """)
  void theSampleAboutStackTracesNeedsAFrame(String trace, boolean approved) {
    var inException = EditedStream.of("stack-traces").rewrite("stackTrace", _ -> trace);
    var inMessage =
        EditedStream.of("stack-traces")
            .each("status", result -> result.put("message", "bang\n" + trace).remove("exception"));

    assertThat(inException.judge().approved()).isEqualTo(approved);
    assertThat(inMessage.judge().approved()).isEqualTo(approved);
  }

  @Test
  void aGroupThatMatchedNothingIsNotAnEmptyList() {
    var stream =
        EditedStream.of("rules-backgrounds").replace("\"children\":[{}]", "\"children\":[]");

    assertThat(stream.judge().differences())
        .isNotEmpty()
        .allMatch(each -> each.path().endsWith(".children[0]"));
  }

  @Test
  void anUnexpectedErrorIsShownInTheRunnersWords() {
    var stream =
        EditedStream.of("minimal")
            .each("status", result -> result.put("status", "FAILED").put("message", "no such cuke"))
            .each("success", run -> run.put("success", false));

    assertThat(stream.judge().differences())
        .map(each -> each.actual().value())
        .contains("\"no such cuke\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"code", "language"})
  void aSnippetIsNeverBlank(String field) {
    assertThat(
            EditedStream.of("undefined")
                .each("code", snippet -> snippet.put(field, " "))
                .judge("snippets")
                .approved())
        .isFalse();
  }

  @Test
  void definitionsMayGoUnpublishedButNotInPart() {
    var stream =
        EditedStream.of("parameter-types")
            .without("stepDefinition")
            .without("parameterType")
            .each("stepDefinitionIds", step -> step.remove("stepDefinitionIds"));
    assertOnlyWith("definitions", stream);
    assertThat(stream.copy().replace("\"flight\"", "\"other\"").judge("definitions").approved())
        .isFalse();
    assertOnlyWith(
        "definitions",
        stream.each("stepMatchArgumentsLists", step -> step.putArray("stepMatchArgumentsLists")));

    var fewer = EditedStream.of("unused-steps");
    fewer.envelopes.remove(fewer.indexOf("stepDefinition") + 1);
    assertThat(fewer.judge("definitions").approved()).isFalse();
  }

  @Test
  void aDropIsNeededAlsoBehindASurplusHook() {
    var stream =
        EditedStream.of("minimal")
            .replace("\"parameterTypeName\":\"int\"", "\"parameterTypeName\":\"long\"");
    ObjectNode hook = JsonNodeFactory.instance.objectNode();
    hook.putObject("hook").put("id", "hook").putObject("sourceReference");
    stream.envelopes.add(stream.indexOf("testRunStarted"), hook);
    stream
        .all("testCase")
        .getFirst()
        .withArray("testSteps")
        .insertObject(0)
        .put("id", "extra")
        .put("hookId", "hook");
    int first = stream.indexOf("testStepStarted");
    List<ObjectNode> events =
        stream.envelopes.subList(first, first + 2).stream().map(ObjectNode::deepCopy).toList();
    events.forEach(event -> ((ObjectNode) event.iterator().next()).put("testStepId", "extra"));
    stream.envelopes.addAll(first, events);
    var drop =
        new DroppedPath(
            "$.testCase.testSteps[*].stepMatchArgumentsLists[*].stepMatchArguments[*].parameterTypeName");

    assertThat(stream.judge(ComparisonPolicy.DEFAULT.with(drop)).needed()).containsExactly(drop);
  }

  @Test
  void aRunThatThrewIsNotOneThatMerelyFailed() {
    var threw =
        EditedStream.of("stack-traces")
            .each("success", run -> run.putObject("exception").put("type", "OutOfMemoryError"));
    var didNot =
        EditedStream.of("test-run-exception").each("success", run -> run.remove("exception"));

    for (EditedStream stream : List.of(threw, didNot)) {
      assertThat(stream.judge().differences())
          .map(StreamDifference::path)
          .containsExactly("$.testRunFinished.exception");
    }
  }

  @Test
  void aWindowsCheckoutIsForgivenButNotItsAttachments() {
    var stream =
        EditedStream.of("doc-strings")
            .rewrite("data", text -> "\uFEFF" + text.replace("\n", "\r\n"));

    assertThat(stream.judge().differences()).isEmpty();
    assertThat(stream.rewrite("data", text -> text + "\r\n").judge().approved()).isFalse();
    var attachments = EditedStream.of("attachments");
    attachments.all("attachment").getFirst().put("body", "hello\r\n");
    var approval = new Approval(attachments.recorded(), false);
    attachments.all("attachment").getFirst().put("body", "hello\n");
    assertThat(approval.differences(attachments.recorded().envelopes(), ComparisonPolicy.DEFAULT))
        .hasSize(1);
  }

  @Test
  void aFileNameMayBeComposedOrEncodedAnotherWay() {
    var approval = new Approval(namesakes("caf\u00e9.feature", "a b.feature").recorded(), false);
    var other = namesakes("cafe\u0301.feature", "file:///ci/a%20b.feature");

    assertThat(approval.differences(other.recorded().envelopes(), ComparisonPolicy.DEFAULT))
        .isEmpty();
  }

  @Test
  void anAllowanceThatOnlyMovesADifferenceIsNotNamed() {
    var stream =
        EditedStream.of("minimal")
            .each("stepMatchArguments", each -> each.putArray("stepMatchArguments"));

    assertThat(stream.judge().differences())
        .map(StreamDifference::coveredBy)
        .containsOnly("match-arguments");
    assertThat(stream.judge("empty-fields").needed()).isEmpty();
  }

  @Test
  void aLongTextIsShownWhereItDiffers() {
    var stream = EditedStream.of("attachments");
    String start = "🥒\n".repeat(5_000);
    stream.all("attachment").getFirst().put("body", start + "old" + start);
    var approval = new Approval(stream.recorded(), false);
    stream.all("attachment").getFirst().put("body", start + "new");

    StreamDifference difference =
        approval.differences(stream.recorded().envelopes(), ComparisonPolicy.DEFAULT).getFirst();
    assertThat(difference.actual().value()).isEqualTo("…\"" + "🥒\\n".repeat(20) + "new\"");
    assertThat(difference.expected().value())
        .contains("\\nold🥒")
        .endsWith("…\"")
        .hasSizeLessThan(400);
  }

  @Test
  void eachDifferenceGetsItsOwnRemedy() {
    var stream =
        EditedStream.of("undefined")
            .each("column", location -> location.remove("column"))
            .rewrite("code", _ -> "@Given")
            .replace("PASSED", "SKIPPED");

    assertThat(stream.judge().differences())
        .map(each -> each.path().replaceAll(".*\\.", "") + " " + each.coveredBy())
        .containsOnly("column columns", "code snippets", "status null");
  }

  @Test
  void aPassedStepWithAnExceptionIsNotWording() {
    var stream =
        EditedStream.of("minimal")
            .each("status", result -> result.putObject("exception").put("type", "Oops"));

    assertThat(stream.judge().differences())
        .map(StreamDifference::path)
        .containsExactly("$.testStepFinished.testStepResult.exception");
  }

  @Test
  void aReferenceMustNameTheCorrespondingThing() {
    var stream = EditedStream.of("unused-steps");
    String unused = stream.all("stepDefinition").getLast().get("id").asString();
    stream.each("stepDefinitionIds", step -> step.putArray("stepDefinitionIds").add(unused));

    StreamDifference difference = stream.judge().differences().getFirst();
    assertThat(difference.path()).isEqualTo("$.testCase.testSteps[0].stepDefinitionIds[0]");
    assertThat(difference.actual().value()).endsWith("the stepDefinition on line 6");
    assertThat(difference.expected().value()).endsWith("the stepDefinition on line 5");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "./", "file:///tmp/a%20b/", "classpath:features/", "C:\\work\\"})
  void foldersAreForgiven(String prefix) {
    assertThat(
            EditedStream.of("minimal")
                .rewrite("uri", uri -> uri.replace("samples/minimal/", prefix))
                .judge()
                .approved())
        .isTrue();
  }

  @Test
  void twoFeaturesWithOneNameStayDistinct() {
    var approval = new Approval(namesakes("x.feature", "b/x.feature").recorded(), false);

    assertThat(
            approval.differences(
                namesakes("/ci/x.feature", "/ci/b/x.feature").recorded().envelopes(),
                ComparisonPolicy.DEFAULT))
        .isEmpty();
    assertThat(
            approval.differences(
                namesakes("b/x.feature", "x.feature").recorded().envelopes(),
                ComparisonPolicy.DEFAULT))
        .isNotEmpty();
  }

  @Test
  void columnsMayBeAbsentOrOther() {
    assertOnlyWith(
        "columns",
        EditedStream.of("data-tables").each("column", location -> location.remove("column")));
    assertThat(
            EditedStream.of("minimal")
                .each("column", location -> location.put("column", 7))
                .judge("columns")
                .approved())
        .isTrue();
  }

  @Test
  void descriptionWhitespaceIsForgivenButNotWords() {
    assertOnlyWith(
        "description-whitespace",
        EditedStream.of("minimal")
            .rewrite("description", text -> text.replace("\n  ", "\n") + "\n"));
    assertThat(
            EditedStream.of("minimal")
                .rewrite("description", text -> text.replace("a bullet", "a  bullet"))
                .judge("description-whitespace")
                .approved())
        .isFalse();
  }

  @Test
  void onlyTheFeaturesDescriptionIsForgiven() {
    assertOnlyWith(
        "feature-description",
        EditedStream.of("markdown")
            .replace("\"description\":\"| boz | boo |\"", "\"description\":\"\""));
    assertThat(
            EditedStream.of("minimal")
                .rewrite("description", _ -> "other")
                .judge("feature-description")
                .differences())
        .hasSize(1);
  }

  @Test
  void anEmptyFieldMayStandForNoneButNotForAValue() {
    assertOnlyWith(
        "empty-fields",
        EditedStream.of("hooks").each("hookId", step -> step.putArray("stepDefinitionIds")));
    assertThat(
            EditedStream.of("hooks-named")
                .replace("A named after hook", "")
                .judge("empty-fields")
                .approved())
        .isFalse();
  }

  @Test
  void matchArgumentsMayBeLeftOut() {
    assertOnlyWith(
        "match-arguments",
        EditedStream.of("minimal")
            .each("stepMatchArgumentsLists", step -> step.remove("stepMatchArgumentsLists")));
  }

  @Test
  void snippetsMayBeInAnyLanguageButSuggestionsMustBeThere() {
    assertOnlyWith("snippets", EditedStream.of("undefined").rewrite("code", _ -> "@Given"));
    assertOnlyWith("suggestions", EditedStream.of("undefined").without("suggestion"));
    assertThat(EditedStream.of("undefined").without("suggestion").judge("snippets").approved())
        .isFalse();
  }

  @Test
  void patternsMayDifferButNotTheirNumber() {
    var stream = EditedStream.of("retry-ambiguous");
    stream
        .all("stepDefinition")
        .getFirst()
        .withObject("pattern")
        .put("source", "a(n) ambiguous step");
    assertOnlyWith("patterns", stream);

    var fewer = EditedStream.of("unused-steps");
    fewer.envelopes.remove(fewer.indexOf("stepDefinition") + 1);
    assertThat(fewer.judge("patterns").differences())
        .map(StreamDifference::headline)
        .containsExactly("$.stepDefinition is missing");
  }

  @Test
  void caseLifecycleCoversOnlyAReferenceThatAborts() {
    var stream = EditedStream.of("global-hooks-beforeall-error");
    JsonNode pickle = stream.all("pickle").getFirst();
    ObjectNode envelope = JsonNodeFactory.instance.objectNode();
    ObjectNode testCase =
        envelope.putObject("testCase").put("id", "case").set("pickleId", pickle.get("id"));
    testCase
        .putArray("testSteps")
        .addObject()
        .put("id", "step")
        .set("pickleStepId", pickle.at("/steps/0/id"));
    stream.envelopes.add(stream.envelopes.size() - 1, envelope);
    assertOnlyWith("case-lifecycle", stream);

    assertThat(
            EditedStream.of("minimal")
                .replace("PASSED", "SKIPPED")
                .judge("case-lifecycle")
                .approved())
        .isFalse();
  }

  @ParameterizedTest
  @CsvSource({"$.hook.name, true", "$.hook.type, false", "$.testCase.testSteps[*].name, false"})
  void aDroppedPathIsLeftOut(String path, boolean approved) {
    var stream = EditedStream.of("hooks-named").replace("A named", "Some");

    assertThat(stream.judge(ComparisonPolicy.DEFAULT.with(new DroppedPath(path))).approved())
        .isEqualTo(approved);
  }

  @Test
  void aPathAsADifferenceShowsItCanBeDropped() {
    var stream =
        EditedStream.of("minimal")
            .replace("\"parameterTypeName\":\"int\"", "\"parameterTypeName\":\"long\"");
    String path = stream.judge().differences().getFirst().path();

    assertThat(stream.judge(ComparisonPolicy.DEFAULT.with(new DroppedPath(path))).approved())
        .isTrue();
    assertThat(
            stream
                .judge(ComparisonPolicy.DEFAULT.with(new DroppedPath(path.replace("[0]", "[*]"))))
                .approved())
        .isTrue();
    assertThat(
            stream
                .judge(ComparisonPolicy.DEFAULT.with(new DroppedPath(path.replace("[0]", "[1]"))))
                .approved())
        .isFalse();
  }

  @Test
  void ofTwoAllowancesThatOverlapOneIsNeeded() {
    ApprovalVerdict verdict =
        EditedStream.of("undefined")
            .rewrite("code", _ -> "mine")
            .judge("snippets", "suggestions", "columns");

    assertThat(Allowances.names(verdict.needed())).containsExactly("snippets");
  }

  @Test
  void aMissingHookDoesNotShiftTheStepsAfterIt() {
    var stream = EditedStream.of("hooks-named");
    JsonNode hookStep = stream.all("testCase").getFirst().withArray("testSteps").remove(0);
    stream.envelopes.removeIf(
        envelope -> hookStep.get("id").equals(envelope.findValue("testStepId")));

    assertThat(stream.judge().differences())
        .allMatch(each -> each.kind() == StreamDifference.Kind.MISSING)
        .map(StreamDifference::path)
        .containsExactly("$.testCase.testSteps[0]", "$.testStepStarted", "$.testStepFinished");
  }

  @Test
  void aMissingAttemptIsOneDifference() {
    var stream =
        EditedStream.of("multiple-features")
            .rearrangeAttempts(cases -> cases.stream().skip(1).flatMap(List::stream).toList());

    assertThat(stream.judge().differences())
        .singleElement()
        .matches(each -> each.headline().startsWith("$.testCaseStarted is missing (scenario"));
  }

  private static void assertOnlyWith(String allowance, EditedStream stream) {
    assertThat(stream.judge().differences())
        .map(StreamDifference::coveredBy)
        .containsOnly(allowance);
    ApprovalVerdict verdict = stream.judge(allowance);
    assertThat(verdict.differences()).isEmpty();
    assertThat(Allowances.names(verdict.needed())).containsExactly(allowance);
  }

  private static EditedStream namesakes(String first, String second) {
    return EditedStream.of("multiple-features")
        .replace("samples/multiple-features/multiple-features-1.feature", first)
        .replace("samples/multiple-features/multiple-features-2.feature", second);
  }
}
