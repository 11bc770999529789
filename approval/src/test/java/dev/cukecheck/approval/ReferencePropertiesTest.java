package dev.cukecheck.approval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.kit.Kit;
import dev.cukecheck.kit.Sample;
import dev.cukecheck.stream.Envelope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** What must hold for every reference stream of the kit. */
class ReferencePropertiesTest {
  private static final Set<String> FORGIVEN =
      Set.of("meta", "id", "timestamp", "duration", "sourceReference", "message", "exception");
  private static final Pattern REFERENCE = Pattern.compile(".*Ids?(/\\d+)?");

  static List<Sample> samples() {
    return Kit.bundled().samples();
  }

  @ParameterizedTest
  @MethodSource("samples")
  void approvesItselfWithOtherIdsTimesAndInterleaving(Sample sample) {
    var random = new Random(sample.name().hashCode());
    var stream = EditedStream.of(sample.name());
    stream.rearrangeAttempts(cases -> interleave(cases, sample.setsOrder(), random));
    stream.each(
        "timestamp", holder -> holder.withObject("timestamp").put("seconds", 1_800_000_000));
    stream.each(
        "duration", holder -> holder.withObject("duration").put("nanos", random.nextInt(1000)));
    stream
        .all("testCaseStarted")
        .forEach(attempt -> attempt.put("workerId", "w" + attempt.get("testCaseId")));
    respellIds(stream, random);

    assertThat(stream.judge().differences()).isEmpty();
  }

  @Test
  void noReferenceApprovesAnotherSample() {
    List<Approval> approvals = samples().stream().map(Approval::of).toList();
    for (Approval approval : approvals) {
      assertThat(approvals)
          .filteredOn(
              other ->
                  approval
                      .differences(other.expected().envelopes(), ComparisonPolicy.DEFAULT)
                      .isEmpty())
          .containsExactly(approval);
    }
  }

  /** The validator is left out, so that the comparison alone has to catch each mutant. */
  @ParameterizedTest
  @MethodSource("samples")
  void rejectsEveryChangeOfAnUnforgivenValue(Sample sample) {
    var random = new Random(sample.name().hashCode());
    Approval approval = Approval.of(sample);
    RecordedStream reference = approval.expected();
    List<String> ids =
        reference.envelopes().stream()
            .flatMap(each -> each.json().findValuesAsString("id").stream())
            .toList();
    var valuesByShape = new TreeMap<String, List<Value>>();
    for (Envelope envelope : reference.envelopes()) {
      collect(envelope, "", envelope.json(), valuesByShape);
    }
    assertThat(valuesByShape).hasSizeGreaterThan(20);

    for (List<Value> values : valuesByShape.values()) {
      Collections.shuffle(values, random);
      for (Value value : values.subList(0, Math.min(2, values.size()))) {
        var envelopes = new ArrayList<>(reference.envelopes());
        envelopes.set(envelopes.indexOf(value.envelope), value.mutated(ids, random));

        assertThat(approval.differences(envelopes, ComparisonPolicy.DEFAULT))
            .as("%s on line %s", value.pointer, value.envelope.line())
            .isNotEmpty();
      }
    }
  }

  private record Value(Envelope envelope, String pointer) {
    Envelope mutated(List<String> ids, Random random) {
      ObjectNode json = envelope.json().deepCopy();
      JsonNode old = json.at(pointer);
      List<String> otherIds = ids.stream().filter(id -> !id.equals(old.asString())).toList();
      Object changed =
          REFERENCE.matcher(pointer).matches()
              ? otherIds.get(random.nextInt(otherIds.size()))
              : old.isBoolean()
                  ? (Object) !old.asBoolean()
                  : old.isNumber() ? (Object) (old.asInt() + 1) : old.asString() + "x";
      JsonNode replacement = JsonMapper.shared().valueToTree(changed);
      int slash = pointer.lastIndexOf('/');
      String last = pointer.substring(slash + 1);
      switch (json.at(pointer.substring(0, slash))) {
        case ArrayNode array -> array.set(Integer.parseInt(last), replacement);
        case JsonNode object -> ((ObjectNode) object).set(last, replacement);
      }
      return new Envelope(envelope.line(), json);
    }
  }

  private static void collect(
      Envelope envelope, String pointer, JsonNode node, Map<String, List<Value>> byShape) {
    if (node.isValueNode()) {
      byShape
          .computeIfAbsent(pointer.replaceAll("\\d+", "*"), _ -> new ArrayList<>())
          .add(new Value(envelope, pointer));
    }
    for (int i = 0; node.isArray() && i < node.size(); i++) {
      collect(envelope, pointer + "/" + i, node.get(i), byShape);
    }
    node.forEachEntry(
        (field, child) -> {
          if (!FORGIVEN.contains(field)) {
            collect(envelope, pointer + "/" + field, child, byShape);
          }
        });
  }

  /** Shuffles the old ids, so that most new spellings named something else before. */
  private static void respellIds(EditedStream stream, Random random) {
    List<String> ids =
        stream.envelopes.stream().flatMap(each -> each.findValuesAsString("id").stream()).toList();
    var shuffled = new ArrayList<>(ids);
    Collections.shuffle(shuffled, random);
    UnaryOperator<String> respell = id -> shuffled.get(ids.indexOf(id));
    for (String field :
        List.of(
            "id",
            "astNodeId",
            "pickleId",
            "pickleStepId",
            "hookId",
            "testCaseId",
            "testStepId",
            "testCaseStartedId",
            "testRunStartedId",
            "testRunHookStartedId")) {
      stream.rewrite(field, respell);
    }
    for (String field : List.of("astNodeIds", "stepDefinitionIds")) {
      stream.each(
          field,
          holder -> {
            List<String> old = holder.get(field).valueStream().map(JsonNode::asString).toList();
            old.stream().map(respell).forEach(holder.putArray(field)::add);
          });
    }
  }

  /** Where the order is set, a test case starts only after those before it have started. */
  private static List<ObjectNode> interleave(
      List<List<ObjectNode>> cases, boolean ordered, Random random) {
    var merged = new ArrayList<ObjectNode>();
    while (!cases.isEmpty()) {
      int started =
          (int) cases.stream().takeWhile(rest -> !rest.getFirst().has("testCaseStarted")).count();
      int pick = random.nextInt(ordered ? Math.min(started + 1, cases.size()) : cases.size());
      merged.add(cases.get(pick).removeFirst());
      cases.removeIf(List::isEmpty);
    }
    return merged;
  }
}
