package dev.cukecheck.stream;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.features.FeatureParser;
import dev.cukecheck.features.ParsedFeature;
import dev.cukecheck.kit.Kit;
import dev.cukecheck.stream.rules.StreamRule;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What must hold for every reference stream of the kit. */
class KitStreamsTest {
  private static final List<String> ODD_VALUES =
      List.of("null", "-1", "1.5", "1e40", "\"x\"", "true", "[]", "{}", "[null]");

  static Stream<String> samples() {
    return Edit.samples();
  }

  @Test
  void allReferencesAreValidWithoutWarnings() {
    assertThat(samples()).hasSize(49).allSatisfy(sample -> Edit.of(sample).isClean());
  }

  @ParameterizedTest
  @MethodSource("samples")
  void aLineThatIsLostRepeatedOrSwappedGivesAtMostOneError(String sample) {
    Edit whole = Edit.of(sample).timeless();
    for (int i = 0; i < whole.lines().size(); i++) {
      Edit lost = whole.copy();
      String line = lost.lines().remove(i);
      Edit repeated = whole.copy();
      repeated.lines().add(i, line);
      Edit swapped = lost.copy();
      swapped.lines().add(Math.max(0, i - 1), line);

      assertThat(lost.validate().errors()).as("without %s", line).hasSizeLessThan(2);
      assertThat(repeated.validate().errors()).as("twice %s", line).hasSizeLessThan(2);
      assertThat(swapped.validate().errors()).as("earlier %s", line).hasSizeLessThan(2);
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  void anOddValueAnywhereGivesAtMostOneError(String sample) {
    var random = new Random(sample.hashCode());
    Edit whole = Edit.of(sample);
    for (int round = 0; round < 40; round++) {
      Edit edit = whole.copy();
      int index = random.nextInt(edit.lines().size());
      JsonNode envelope = EnvelopeWriter.MAPPER.readTree(edit.lines().get(index));
      List<ObjectNode> objects = objectsIn(envelope.iterator().next()).toList();
      ObjectNode object = objects.get(random.nextInt(objects.size()));
      String name = List.copyOf(object.propertyNames()).get(random.nextInt(object.size()));
      object.set(
          name, EnvelopeWriter.MAPPER.readTree(ODD_VALUES.get(random.nextInt(ODD_VALUES.size()))));
      edit.lines().set(index, envelope.toString());

      // An object that is emptied lacks each of its properties.
      assertThat(edit.validate().errors().stream().map(Finding::rule).distinct())
          .as("%s = %s in %s", name, object.get(name), envelope.propertyNames())
          .hasSizeLessThan(2);
    }
  }

  private static Stream<ObjectNode> objectsIn(JsonNode node) {
    Stream<ObjectNode> inside = node.valueStream().flatMap(KitStreamsTest::objectsIn);
    return node instanceof ObjectNode object && !object.isEmpty()
        ? Stream.concat(Stream.of(object), inside)
        : inside;
  }

  @ParameterizedTest
  @MethodSource("samples")
  void ourParserGivesTheReferencesDocumentsAndPickles(String sample) {
    var next = new AtomicInteger();
    var reference = new ArrayList<JsonNode>();
    var parsed = new ArrayList<JsonNode>();
    for (Envelope envelope :
        Envelopes.readAll(
            sample, new ByteArrayInputStream(Kit.bundled().sample(sample).reference()))) {
      JsonNode message = envelope.message();
      if (envelope.type().equals("source")) {
        ParsedFeature feature =
            FeatureParser.parse(
                message.path("uri").asString(),
                message.path("data").asString(),
                "en",
                () -> String.valueOf(next.getAndIncrement()));
        parsed.add(EnvelopeWriter.MAPPER.valueToTree(feature.document()));
        feature.pickles().forEach(pickle -> parsed.add(EnvelopeWriter.MAPPER.valueToTree(pickle)));
      } else if (Set.of("gherkinDocument", "pickle").contains(envelope.type())) {
        reference.add(message);
      }
    }

    assertThat(parsed).isNotEmpty().isEqualTo(reference);
  }

  @Test
  void theManualNamesEveryRule() throws IOException {
    String page =
        Files.readString(Path.of(System.getProperty("project.root"), "docs/stream-rules.md"));

    for (StreamRule rule : StreamRule.values()) {
      assertThat(page).contains("| `" + rule.id() + "` | " + rule.severity().label() + " |");
    }
  }
}
