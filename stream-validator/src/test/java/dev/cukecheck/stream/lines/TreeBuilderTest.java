package dev.cukecheck.stream.lines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.schema.QuickSchemaCheck;
import dev.cukecheck.stream.MessagesJson;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class TreeBuilderTest {
  private static JsonNode build(String json) {
    return new TreeBuilder(MessagesJson.MAPPER.createParser(json), null)
        .read(QuickSchemaCheck.UNDECIDED);
  }

  @Test
  void buildsWhatJacksonBuilds() {
    var random = new Random(1);
    for (int round = 0; round < 500; round++) {
      String json = value(random, 3);

      assertThat(build(json).toString()).isEqualTo(MessagesJson.MAPPER.readTree(json).toString());
      assertThat(build(json).equals(MessagesJson.MAPPER.readTree(json))).as(json).isTrue();
    }
  }

  @Test
  void aSmallObjectCanBeChanged() {
    ObjectNode object = (ObjectNode) build("{\"a\":1,\"b\":2,\"c\":3}");

    object.put("d", 4).put("a", 0).remove("b");

    assertThat(object.toString()).isEqualTo("{\"a\":0,\"c\":3,\"d\":4}");
  }

  private static String value(Random random, int depth) {
    List<String> plain =
        List.of("1", "4294967296", "99999999999999999999", "1.5", "true", "false", "null", "\"é\"");
    int size = random.nextInt(10) == 0 ? 25 : random.nextInt(4);
    return switch (depth == 0 ? 0 : random.nextInt(3)) {
      case 0 -> plain.get(random.nextInt(plain.size()));
      case 1 ->
          Stream.generate(() -> value(random, depth - 1))
              .limit(size)
              .collect(Collectors.joining(",", "[", "]"));
      default ->
          Stream.generate(() -> "\"k" + random.nextInt(200) + "\":" + value(random, depth - 1))
              .limit(size)
              .collect(Collectors.joining(",", "{", "}"));
    };
  }
}
