package dev.cukecheck.stream;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.diagnostics.Finding;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EnvelopeRulesTest {
  private final Edit stream = Edit.of("minimal");

  @Test
  void strayOutputInARowIsOneFault() {
    stream
        .insertBefore("testCase", "Error: oops")
        .insertBefore("testCase", "  at a.js:1")
        .breaks("line-is-json");
    assertThat(stream.validate().findings().getFirst().message()).startsWith("lines 7 to 8");
  }

  @ParameterizedTest
  @ValueSource(strings = {"[]", "42", "null", "{} {}", "{'a':"})
  void aLineMustHoldOneObject(String line) {
    stream.insertBefore("testCase", line).breaks("line-is-json");
  }

  @Test
  void aDamagedLineExplainsWhatIsMissing() {
    stream.replace("{\"testStepStarted\":", "log {\"testStepStarted\":").breaks("line-is-json");
    assertThat(stream.validate().notes()).singleElement().asString().contains("line 9 is damaged");
  }

  @Test
  void strayOutputHidesNoOtherFault() {
    stream
        .insertBefore("testCase", "hello")
        .remove("testCaseFinished")
        .breaks("line-is-json", "attempt-lifecycle");
  }

  @Test
  void bothMessagesOfOneEnvelopeStillCount() {
    List<String> lines = stream.lines();
    String second = lines.remove(5);
    lines.set(4, lines.get(4).replaceAll("}$", ",") + second.substring(1));

    stream.breaks("one-message-per-envelope");
  }

  @Test
  void anEnvelopeIsNotEmpty() {
    stream.insertBefore("testCase", "{}").breaks("one-message-per-envelope");
  }

  @Test
  void metaComesOnceAndFirst() {
    stream.copy().repeat("meta").breaks("meta-once");
    stream.copy().remove("meta").breaks("meta-once");
    stream.copy().moveBefore("meta", "testCase").breaks("meta-first");
  }

  @Test
  void aLateMetaStillChoosesTheSchema() {
    Validation validation =
        stream.set("source", "/size", "1").moveBefore("meta", "testCase").validate();

    assertThat(validation.errors()).extracting(Finding::rule).containsExactly("schema-valid");
  }

  @Test
  void theDeclaredVersionChoosesTheSchema() {
    Finding finding =
        stream.setText("meta", "/protocolVersion", "30.1.0").validate().errors().getFirst();

    assertThat(finding.properties()).containsEntry("jsonPath", "$.pickle.location");
    assertThat(finding.message()).contains("30.1.0");
  }

  @Test
  void aLaterVersionMayAddProperties() {
    stream
        .setText("meta", "/protocolVersion", "99.0.0")
        .set("source", "/size", "1")
        .breaks("protocol-version-known", "schema-valid");
    assertThat(stream.validate().valid()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"17.1.1", "33.0.0", "35.0.0-rc.1", "99.0.0", "latest"})
  void noVersionHasADurationAsText(String version) {
    stream
        .setText("meta", "/protocolVersion", version)
        .setText("testStepFinished", "/testStepResult/duration", "3ms");

    assertThat(stream.validate().errors())
        .singleElement()
        .matches(each -> each.message().contains("3ms"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"16.0.1", "18.0.0", "33.0.0", "99.0.0", "latest"})
  void noVersionHasOtherStatuses(String version) {
    stream
        .setText("meta", "/protocolVersion", version)
        .setText("testStepFinished", "/testStepResult/status", "passed");

    assertThat(stream.validate().errors())
        .singleElement()
        .matches(each -> each.message().contains("passed"));
  }

  @ParameterizedTest
  @CsvSource({"35.0.0,false", "33.0.0,false", "99.0.0,true"})
  void onlyALaterVersionMayHaveNewConstantsAndKeywords(String version, boolean valid) {
    stream.setText("meta", "/protocolVersion", version);

    assertThat(
            List.of(
                stream.copy().setText("stepDefinition", "/pattern/type", "GLOB"),
                stream.copy().replace("Given ", "Assuming "),
                stream.copy().replace("Feature", "Wish")))
        .allMatch(each -> each.validate().valid() == valid);
  }

  @Test
  void aLaterVersionsDocumentStillFollowsItsSource() {
    stream
        .setText("meta", "/protocolVersion", "99.0.0")
        .setText("gherkinDocument", "/feature/name", "other");

    assertThat(stream.validate().errors())
        .extracting(Finding::rule)
        .containsExactly("document-matches-source");
  }

  @ParameterizedTest
  @CsvSource({"16.0.1,true", "17.0.0,false"})
  void earlyParsersReadMarkdownOtherwise(String version, boolean valid) {
    Edit markdown =
        Edit.of("markdown")
            .setText("meta", "/protocolVersion", version)
            .set("gherkinDocument", "/feature/location/line", "9");

    assertThat(markdown.validate().valid()).isEqualTo(valid);
  }

  @Test
  void betweenTwoSchemasOnlyWhatBothRejectIsAnError() {
    // A group's `children` is required up to 31.2.0, and optional from 32.0.0.
    assertThat(stream.setText("meta", "/protocolVersion", "31.9.0").validate().findings())
        .extracting(Finding::rule)
        .contains("schema-valid");
    assertThat(stream.validate().valid()).isTrue();
    assertThat(stream.set("source", "/size", "1").validate().valid()).isFalse();
  }

  @Test
  void aMetaWithoutAVersionIsInvalid() {
    stream.unset("meta", "/protocolVersion").breaks("schema-valid");
    assertThat(stream.validate().valid()).isFalse();
  }

  @Test
  void aDemandedVersionMustBeDeclared() {
    assertThat(Edit.validate(new StreamValidator().demanding("35.0.0"), stream.text()).valid())
        .isTrue();
    assertThat(Edit.validate(new StreamValidator().demanding("34.2.1"), stream.text()).errors())
        .extracting(Finding::rule)
        .containsExactly("protocol-version-demanded");
  }

  @Test
  void aMalformedMessageIsOneFault() {
    stream.copy().unset("pickle", "/id").breaks("schema-valid");
    stream.copy().set("gherkinDocument", "/feature/name", "7").breaks("schema-valid");
    stream.copy().replace("{\"testCaseStarted\"", "{\"testCaseBegun\"").breaks("schema-valid");
    stream
        .copy()
        .setText("testStepFinished", "/testStepResult/status", "passed")
        .breaks("schema-valid");
  }

  @Test
  void idsAreUniqueAcrossKindsAndNesting() {
    stream.setText("stepDefinition", "/id", "2").breaks("id-unique");

    assertThat(stream.validate().findings().getFirst().related().getFirst().span().line())
        .isEqualTo(4);
  }

  @Test
  void aReferenceNamesSomethingOfItsKind() {
    stream.copy().setText("testCase", "/pickleId", "none").breaks("reference-resolves");
    stream.copy().setText("testCase", "/pickleId", "4").breaks("reference-resolves");
    stream
        .copy()
        .setText("testRunFinished", "/testRunStartedId", "none")
        .breaks("reference-resolves");
    stream.copy().set("pickle", "/steps/0/astNodeIds", "['1']").breaks("reference-resolves");
  }

  @Test
  void aReferenceFollowsItsTarget() {
    stream.copy().moveBefore("stepDefinition", "testRunFinished").breaks("reference-order");
    Edit.of("retry").moveBefore("gherkinDocument", "testRunStarted").breaks("reference-order");
  }

  @Test
  void findingsOfOneRuleAreCappedAndCounted() {
    for (int i = 0; i < 130; i++) {
      stream.insertBefore("testCase", "{}");
    }

    assertThat(stream.validate().findings()).hasSize(100);
    assertThat(stream.validate().notes())
        .contains("30 more one-message-per-envelope findings left out");
  }
}
