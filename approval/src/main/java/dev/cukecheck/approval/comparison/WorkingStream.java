package dev.cukecheck.approval.comparison;

import dev.cukecheck.kit.Purpose;
import dev.cukecheck.stream.Envelope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A working copy of one stream, for allowances to change. */
public final class WorkingStream {
  private final List<Message> messages = new ArrayList<>();
  private final Set<Purpose> purposes;

  public WorkingStream(List<Envelope> envelopes, Set<Purpose> purposes) {
    envelopes.forEach(envelope -> messages.add(new Message(envelope)));
    this.purposes = purposes;
  }

  /** Whether the stream is compared for this, so that no default allowance may forgive it. */
  public boolean mustShow(Purpose purpose) {
    return purposes.contains(purpose);
  }

  public List<Message> messages() {
    return Collections.unmodifiableList(messages);
  }

  public List<Message> ofType(String... types) {
    return messages.stream().filter(message -> message.is(types)).toList();
  }

  public void remove(Predicate<Message> unwanted) {
    messages.removeIf(unwanted);
  }

  /** Every JSON object, at any depth of any message, that has this field. */
  public List<ObjectNode> objectsWith(String field) {
    var found = new ArrayList<ObjectNode>();
    messages.forEach(message -> collect(message.body(), field, found));
    return found;
  }

  /** Removes a field at any depth of every message. */
  public void removeField(String field) {
    objectsWith(field).forEach(object -> object.remove(field));
  }

  /** Rewrites a text field at any depth of every message. */
  public void rewriteField(String field, UnaryOperator<String> rewrite) {
    for (ObjectNode object : objectsWith(field)) {
      if (object.path(field).isString()) {
        object.put(field, rewrite.apply(object.path(field).asString()));
      }
    }
  }

  private static void collect(JsonNode node, String field, List<ObjectNode> found) {
    if (node instanceof ObjectNode object && object.has(field)) {
      found.add(object);
    }
    node.forEach(child -> collect(child, field, found));
  }
}
