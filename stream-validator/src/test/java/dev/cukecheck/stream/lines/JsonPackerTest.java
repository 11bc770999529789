package dev.cukecheck.stream.lines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.stream.EnvelopeWriter;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class JsonPackerTest {
  private final JsonPacker packer = new JsonPacker(new TextTable());

  private static ObjectNode json(String text) {
    return (ObjectNode) EnvelopeWriter.MAPPER.readTree(text);
  }

  @Test
  void givesBackEachTreeWholeAndAsAView() {
    var random = new Random(1);
    List<ObjectNode> trees =
        Stream.generate(
                () ->
                    json(
                        "{\"a\":%s,\"b\":%s}"
                            .formatted(RandomJson.value(random, 3), RandomJson.value(random, 2))))
            .limit(300)
            .toList();
    List<byte[]> packed = trees.stream().map(packer::pack).toList();

    for (int i = 0; i < trees.size(); i++) {
      ObjectNode tree = trees.get(i);
      assertThat(packer.unpack(packed.get(i)).toString()).isEqualTo(tree.toString());
      assertThat(tree.equals(packer.view(packed.get(i)))).as("%s", tree).isTrue();
      assertThat(packer.view(packed.get(i)).has("c")).isFalse();
    }
  }

  @Test
  void aChangeToAnUnpackedTreeIsNotKept() {
    byte[] packed = packer.pack(json("{\"a\":{\"b\":1}}"));

    packer.unpack(packed).withObject("a").remove("b");

    assertThat(packer.unpack(packed).toString()).isEqualTo("{\"a\":{\"b\":1}}");
  }

  @Test
  void knowsHowDeepEachNameHasStood() {
    packer.pack(json("{\"a\":[{\"b\":1}]}"));
    packer.pack(json("{\"b\":1}"));

    assertThat(Stream.of("a", "b", "c").map(packer::depthOf)).containsExactly(1, 3, 0);
  }
}
