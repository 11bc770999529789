package dev.cukecheck.approval.comparison;

import dev.cukecheck.kit.Purpose;
import dev.cukecheck.stream.lines.TextTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** One stream as a comparison sees it, for allowances to change. */
public final class WorkingStream {
  private final List<Message> messages = new ArrayList<>();

  /** The same messages. None of the lists is empty. */
  private final Map<String, List<Message>> byType = new LinkedHashMap<>();

  private final TextTable texts;
  private final Set<Purpose> purposes;

  public WorkingStream(PackedEnvelopes envelopes, Set<Purpose> purposes) {
    envelopes.packed().forEach(envelope -> messages.add(new Message(envelope)));
    messages.forEach(each -> byType.computeIfAbsent(each.type(), _ -> new ArrayList<>()).add(each));
    this.texts = envelopes.texts();
    this.purposes = purposes;
  }

  TextTable texts() {
    return texts;
  }

  /** Whether the stream is compared for this, so that no default allowance may forgive it. */
  public boolean mustShow(Purpose purpose) {
    return purposes.contains(purpose);
  }

  public List<Message> messages() {
    return Collections.unmodifiableList(messages);
  }

  public List<Message> ofType(String type) {
    return List.copyOf(byType.getOrDefault(type, List.of()));
  }

  public List<Message> ofType(String... types) {
    return messages.stream().filter(message -> message.is(types)).toList();
  }

  public void remove(Predicate<Message> unwanted) {
    if (messages.removeIf(unwanted)) {
      byType.values().forEach(ofType -> ofType.removeIf(unwanted));
      byType.values().removeIf(List::isEmpty);
    }
  }

  /** Changes the body of each message of a type, as {@link Message#edit} does. */
  public void edit(String type, Consumer<ObjectNode> edit) {
    editWhere(message -> message.is(type), edit);
  }

  /** Changes the body of every message. */
  public void editAll(Consumer<ObjectNode> edit) {
    editWhere(_ -> true, edit);
  }

  /** Changes every JSON object, at any depth of any message, that has this field. */
  public void editObjectsWith(String field, Consumer<ObjectNode> edit) {
    editWhere(message -> message.mayHaveNested(field), body -> visit(body, field, edit));
    editWhere(
        message -> message.mayHave(field) && !message.mayHaveNested(field),
        body -> {
          if (body.has(field)) {
            edit.accept(body);
          }
        });
  }

  /** Tells of each value of a field, at any depth of any message. */
  public void forEachValue(String field, Consumer<JsonNode> action) {
    for (Message message : messages) {
      if (message.mayHave(field)) {
        ObjectNode body =
            message.mayHaveNested(field) ? message.body() : message.partOfBody(List.of(field));
        visit(body, field, object -> action.accept(object.path(field)));
      }
    }
  }

  /** Removes a field at any depth of every message. */
  public void removeField(String field) {
    editObjectsWith(field, object -> object.remove(field));
  }

  /** Rewrites a text field at any depth of every message. */
  public void rewriteField(String field, UnaryOperator<String> rewrite) {
    editObjectsWith(
        field,
        object -> {
          if (object.path(field).isString()) {
            object.put(field, rewrite.apply(object.path(field).asString()));
          }
        });
  }

  /** The predicate must choose alike for all messages of a type. */
  private void editWhere(Predicate<Message> chosen, Consumer<ObjectNode> edit) {
    var extended = new IdentityHashMap<Consumer<ObjectNode>, Consumer<ObjectNode>>();
    for (List<Message> ofType : byType.values()) {
      if (chosen.test(ofType.getFirst())) {
        for (Message message : ofType) {
          message.edits = extended.computeIfAbsent(message.edits, edits -> edits.andThen(edit));
        }
      }
    }
  }

  private static void visit(JsonNode node, String field, Consumer<ObjectNode> action) {
    if (node instanceof ObjectNode object) {
      if (object.has(field)) {
        action.accept(object);
      }
      object.forEachEntry((_, member) -> visit(member, field, action));
    } else if (node instanceof ArrayNode array) {
      for (int i = 0; i < array.size(); i++) {
        visit(array.get(i), field, action);
      }
    }
  }
}
