package dev.cukecheck.stream.lines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.schema.BundledSchemas;
import dev.cukecheck.schema.MessagesSchema;
import dev.cukecheck.schema.QuickSchemaCheck;
import dev.cukecheck.stream.EnvelopeWriter;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class TreeBuilderTest {
  private static JsonNode build(String json) {
    return new TreeBuilder(EnvelopeWriter.MAPPER.createParser(json), null)
        .read(QuickSchemaCheck.UNDECIDED);
  }

  @Test
  void buildsWhatJacksonBuilds() {
    var random = new Random(1);
    for (int round = 0; round < 500; round++) {
      String json = RandomJson.value(random, 3);

      assertThat(build(json).toString()).isEqualTo(EnvelopeWriter.MAPPER.readTree(json).toString());
      assertThat(build(json).equals(EnvelopeWriter.MAPPER.readTree(json))).as(json).isTrue();
    }
  }

  @Test
  void aSmallObjectCanBeChanged() {
    ObjectNode object = (ObjectNode) build("{\"a\":1,\"b\":2,\"c\":3}");

    object.put("d", 4).put("a", 0).remove("b");

    assertThat(object.toString()).isEqualTo("{\"a\":0,\"c\":3,\"d\":4}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      true  | {"hook":{"id":"1","sourceReference":{}}}
      true  | {"hook":{"sourceReference":{"location":{"line":1}},"type":"AFTER_TEST_RUN","id":"1"}}
      true  | {"hook":{"\\u0069d":"1","sourceReference":{}}}
      false | {"hook":{"id":"1"}}
      false | {"hook":{"id":"1","id":"2"}}
      false | {"hook":{"id":"1","sourceReference":{},"\\u0000name":""}}
      false | {"hook":{"id":"1","other":{"id":1},"sourceReference":{}}}
      false | {"hook":{"id":1,"sourceReference":{}}}
      false | {"hook":{"id":null,"sourceReference":{}}}
      false | {"hook":{"id":true,"sourceReference":{}}}
      false | {"hook":{"id":{},"sourceReference":{}}}
      false | {"hook":{"id":"1","sourceReference":[]}}
      false | {"hook":{"id":"1","sourceReference":{},"type":"SOMETIMES"}}
      false | {"hook":{"id":"1","sourceReference":{"location":{"line":1.5}}}}
      false | {"testRunStarted":{"timestamp":{"seconds":0,"nanos":1000000000}}}
      false | {"testCase":{"id":"1","pickleId":"2","testSteps":[{"id":"3"},{}]}}
      """)
  void acceptsWhatTheSchemaAcceptsAndBuildsTheSameTreeEitherWay(boolean fits, String json) {
    MessagesSchema schema = BundledSchemas.of(BundledSchemas.versions().getLast());
    var builder = new TreeBuilder(EnvelopeWriter.MAPPER.createParser(json.getBytes(UTF_8)), null);

    JsonNode tree = builder.read(schema.shape());

    assertThat(tree.toString()).isEqualTo(EnvelopeWriter.MAPPER.readTree(json).toString());
    assertThat(builder.accepted()).isEqualTo(fits).isEqualTo(schema.check(tree).isEmpty());
  }
}
