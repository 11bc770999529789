package dev.cukecheck.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class MessagesSchemaTest {
  private static final String TEST_CASE =
      """
      {"testCase": {"id": "1", "pickleId": "2", "testSteps": [{"id": "3", "stepDefinitionIds": ["4"],
        "stepMatchArgumentsLists": [{"stepMatchArguments": [{"group":
          {"start": 0, "value": "a", "children": [{"children": []}]}}]}]}]}}""";
  private static final String RESULT =
      """
      {"testStepFinished": {"testCaseStartedId": "1", "testStepId": "2",
        "timestamp": {"seconds": 1, "nanos": 2},
        "testStepResult": {"status": "PASSED", "duration": {"seconds": 0, "nanos": 0}}}}""";
  private static final String PICKLE =
      """
      {"pickle": {"id": "1", "uri": "", "name": "", "language": "", "steps": [], "tags": [],
        "astNodeIds": ["2"]}}""";
  private static final List<String> ODD_VALUES =
      List.of("null", "-1", "1000000000", "4294967296", "1.5", "\"x\"", "true", "[]", "{}", "[1]");

  @TempDir Path folder;

  private static JsonNode json(String text) {
    return JsonMapper.shared().readTree(text);
  }

  private static MessagesSchema bundled(String version) {
    return BundledSchemas.of(BundledSchemas.nearest(version));
  }

  private MessagesSchema own(String text) throws IOException {
    return MessagesSchema.read(Files.writeString(folder.resolve("own.json"), text));
  }

  static List<ProtocolVersion> versions() {
    return BundledSchemas.versions();
  }

  @ParameterizedTest
  @MethodSource("versions")
  void theQuickTestAgreesWithTheFullEvaluation(ProtocolVersion version) {
    MessagesSchema schema = BundledSchemas.of(version);
    var random = new Random(version.hashCode());
    for (String sample : List.of(TEST_CASE, RESULT, PICKLE)) {
      assertThat(schema.shape().surelyAccepts(json(sample))).isTrue();
      for (int round = 0; round < 60; round++) {
        JsonNode envelope = json(sample);
        spoil((ObjectNode) envelope, random);

        assertThat(schema.shape().surelyAccepts(envelope))
            .as("%s", envelope)
            .isEqualTo(schema.evaluator().violations(envelope).isEmpty());
      }
    }
  }

  private static void spoil(ObjectNode object, Random random) {
    String name = List.copyOf(object.propertyNames()).get(random.nextInt(object.size()));
    JsonNode value = object.path(name);
    if ((value.isArray() ? value.path(0) : value) instanceof ObjectNode inner
        && random.nextInt(8) > 0) {
      spoil(inner, random);
    } else if (random.nextInt(5) == 0) {
      object.remove(name);
    } else {
      object.set(
          random.nextInt(5) == 0 ? "extra" : name,
          json(ODD_VALUES.get(random.nextInt(ODD_VALUES.size()))));
    }
  }

  @Test
  void aViolationHasItsPathAndCause() {
    assertThat(
            bundled("35.0.0")
                .check(json(RESULT.replace("PASSED", "OK").replace("testStepId", "step"))))
        .extracting(
            violation -> violation.path() + ": " + violation.message().replaceAll(": .*", ""))
        .containsExactlyInAnyOrder(
            "$.testStepFinished.step: `step` is not a property here",
            "$.testStepFinished.testStepId: `testStepId` is required",
            "$.testStepFinished.testStepResult.status: \"OK\" is not allowed");
  }

  @ParameterizedTest
  @CsvSource({
    "22.0.0,22.0.0",
    "16.0.1,19.1.2",
    "28.1.0,28.0.0",
    "29.0.0,29.0.1",
    "^27.0.1,27.0.1",
    "99.0.0,35.0.0",
    "unknown,35.0.0"
  })
  void theNearestVersionPrefersItsOwnMajor(String declared, String nearest) {
    assertThat(BundledSchemas.nearest(declared)).hasToString(nearest);
  }

  @Test
  void anOwnSchemaMayUseAnyKeywordAndTheFilesBesideIt() throws IOException {
    Files.writeString(folder.resolve("Id.json"), "{\"pattern\": \"^\\\\d+$\"}");
    MessagesSchema schema =
        own(
            "\uFEFF{\"$id\": \"https://example.org/own.json\", \"properties\": {\"id\": {\"$ref\": \"./Id.json\"}}}");

    assertThat(schema.check(json("{\"id\": \"12\"}"))).isEmpty();
    assertThat(schema.check(json("{\"id\": \"x\"}")))
        .extracting(Violation::path)
        .containsExactly("$.id");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"properties": {"a": {"mustRhyme": true}}}                                  | mustRhyme
          {"$schema": "http://json-schema.org/draft-07/schema#", "mustRhyme": true}   | mustRhyme
          {"$ref": "#/$defs/a", "$defs": {"a": {"mustRhyme": true}}}                  | mustRhyme
          {"$ref": "./Absent.json"}                                                   | Absent.json
          {"$ref": "#"}                                                               | itself
          {"type":                                                                    | end-of-input
          []                                                                          | not a JSON object
          """)
  void aSchemaThatCannotBeEvaluatedWhollyIsRefused(String text, String cause) {
    assertThatThrownBy(() -> own(text).check(json("{}")))
        .isInstanceOf(CannotCheckException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void anUnknownFormatAcceptsNothing() throws IOException {
    assertThat(
            own("{\"properties\": {\"a\": {\"format\": \"rhyme\"}}}").check(json("{\"a\": \"b\"}")))
        .isNotEmpty();
  }

  @Test
  void aPropertyWithAnEmptyNameHasAPath() throws IOException {
    JsonNode envelope = json("{\"\": [1]}");

    assertThat(bundled("35.0.0").check(envelope)).extracting(Violation::path).contains("$['']");
    assertThat(
            own("{\"additionalProperties\": {\"items\": {\"type\": \"string\"}}}").check(envelope))
        .extracting(Violation::path)
        .containsExactly("$[''][0]");
  }
}
