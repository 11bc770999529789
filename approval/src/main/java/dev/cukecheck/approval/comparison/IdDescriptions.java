package dev.cukecheck.approval.comparison;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What each id of a stream names, so that a difference can be told in words. */
final class IdDescriptions {
  private final WorkingStream stream;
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

  /** The index is built on first use, since streams that agree never need it. */
  private @Nullable Declaration find(JsonNode id) {
    if (byId.isEmpty()) {
      stream.messages().forEach(message -> index(message, message.type(), message.original()));
    }
    return byId.get(id.asString(""));
  }

  private void index(Message message, String path, JsonNode node) {
    if (node.path("id").isString()) {
      byId.put(node.path("id").asString(), new Declaration(message, path, node));
    }
    for (int i = 0; node.isArray() && i < node.size(); i++) {
      index(message, path + "[" + i + "]", node.path(i));
    }
    node.forEachEntry(
        (field, value) -> {
          if (value.isContainer()) {
            index(message, path + "." + field, value);
          }
        });
  }
}
