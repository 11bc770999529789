package dev.cukecheck.approval.comparison;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** What each id of a stream names, so that a difference can be told in words. */
final class IdDescriptions {
  private final WorkingStream stream;
  private List<Message> messages = List.of();

  /** In order: each id's hash, above one more than the index of the message that declares it. */
  private long[] declarers = {};

  /** The messages that were asked about, and the ids that they declare. */
  private final BitSet opened = new BitSet();

  private final Map<String, Declaration> byId = new HashMap<>();

  private record Declaration(Message message, String path, JsonNode node) {}

  IdDescriptions(WorkingStream stream) {
    this.stream = stream;
  }

  /** Whether a field of this name holds an id or a list of ids. */
  static boolean holdsIds(String field) {
    return field.equals("id")
        || (field.endsWith("Id") && !field.equals("workerId"))
        || field.endsWith("Ids");
  }

  static List<String> idsIn(JsonNode reference) {
    if (!reference.isArray()) {
      return reference.isString() ? List.of(reference.asString()) : List.of();
    }
    var ids = new ArrayList<String>();
    for (JsonNode item : reference) {
      if (item.isString()) {
        ids.add(item.asString());
      }
    }
    return ids;
  }

  /** The id with the place of its declaration. */
  String describe(JsonNode id) {
    Declaration declaration = find(id);
    return declaration == null
        ? id.toString()
        : "%s, the %s on line %s".formatted(id, declaration.path(), declaration.message().line());
  }

  /** The scenario and step that a message is about, or the empty string. */
  String subjectOf(Message message) {
    JsonNode testCase = follow(follow(message.original(), "testCaseStartedId"), "testCaseId");
    JsonNode pickle = follow(testCase, "pickleId");
    JsonNode step = follow(follow(message.original(), "testStepId"), "pickleStepId");
    var parts = new ArrayList<String>();
    if (pickle.has("astNodeIds")) {
      parts.add("scenario " + pickle.path("name"));
    }
    if (step.has("astNodeIds") && step.has("text")) {
      parts.add("step " + step.path("text"));
    }
    return String.join(", ", parts);
  }

  /** What the field refers to, or the node itself where it has no such reference. */
  private JsonNode follow(JsonNode node, String field) {
    Declaration target = node.has(field) ? find(node.path(field)) : null;
    return target == null ? node : target.node();
  }

  /** Of two declarations, the later. */
  private @Nullable Declaration find(JsonNode reference) {
    if (messages.isEmpty()) {
      listDeclarers();
    }
    String id = reference.asString("");
    long hash = (long) id.hashCode() << Integer.SIZE;
    int first = -Arrays.binarySearch(declarers, hash) - 1;
    for (int i = first;
        i < declarers.length && declarers[i] >> Integer.SIZE == id.hashCode();
        i++) {
      open((int) declarers[i] - 1);
    }
    return byId.get(id);
  }

  /** It is done on first use, since streams that agree never need it. */
  private void listDeclarers() {
    messages = List.copyOf(stream.messages());
    LongStream.Builder all = LongStream.builder();
    for (int i = 0; i < messages.size(); i++) {
      long number = i + 1L;
      if (messages.get(i).mayHave("id")) {
        forEachId(
            messages.get(i), (id, _) -> all.add((long) id.hashCode() << Integer.SIZE | number));
      }
    }
    declarers = all.build().sorted().toArray();
  }

  private void open(int index) {
    if (!opened.get(index)) {
      opened.set(index);
      forEachId(
          messages.get(index),
          (id, found) ->
              byId.merge(
                  id,
                  found,
                  (known, _) -> known.message().line() > found.message().line() ? known : found));
    }
  }

  private static void forEachId(Message message, BiConsumer<String, Declaration> action) {
    forEachId(new Declaration(message, message.type(), message.original()), action);
  }

  private static void forEachId(Declaration place, BiConsumer<String, Declaration> action) {
    JsonNode node = place.node();
    if (node.path("id") instanceof StringNode id) {
      action.accept(id.stringValue(), place);
    }
    for (int i = 0; node.isArray() && i < node.size(); i++) {
      forEachId(
          new Declaration(place.message(), place.path() + "[" + i + "]", node.path(i)), action);
    }
    node.forEachEntry(
        (field, value) -> {
          if (value.isContainer()) {
            forEachId(new Declaration(place.message(), place.path() + "." + field, value), action);
          }
        });
  }
}
