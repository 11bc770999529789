package dev.cukecheck.approval.comparison;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * One envelope under comparison: as it was written, and as allowances have left it. It stays
 * packed, and their edits are made whenever its body is asked for.
 */
public final class Message {
  static final List<String> DEFINITIONS =
      List.of("stepDefinition", "hook", "parameterType", "undefinedParameterType");

  /** The envelope and the message stand around a message's own fields. */
  private static final int OWN_DEPTH = 2;

  private static final List<String> ONE_LANE = List.of("stream");

  private final PackedEnvelopes.Packed envelope;
  private final PackedEnvelopes.Type type;
  private List<String> lanes = ONE_LANE;

  /** All that allowances do to the body, in order. Messages that are treated alike share it. */
  Consumer<ObjectNode> edits = _ -> {};

  /** The message of the other stream that corresponds to this one. */
  @Nullable Message counterpart;

  Message(PackedEnvelopes.Packed envelope) {
    this.envelope = envelope;
    this.type = envelope.type;
  }

  public int line() {
    return envelope.line;
  }

  /** The envelope's one property, such as {@code pickle}. */
  public String type() {
    return type.name();
  }

  public boolean is(String... types) {
    for (String each : types) {
      if (each.equals(type())) {
        return true;
      }
    }
    return false;
  }

  /** Whether it publishes something that the glue code declared. */
  public boolean isDefinition() {
    return DEFINITIONS.contains(type());
  }

  /** False only if it was written without this field, at any depth. */
  boolean mayHave(String field) {
    return type.packer().depthOf(field) > 0;
  }

  /** False only if it was written without this field inside any of its own. */
  boolean mayHaveNested(String field) {
    return type.packer().depthOf(field) > OWN_DEPTH;
  }

  /** The message as it was written. It can't be changed, and costs only what is read of it. */
  public JsonNode original() {
    return envelope.view().path(type());
  }

  /** A field as it was written, or the empty string. */
  public String written(String field) {
    return mayHave(field) ? original().path(field).asString("") : "";
  }

  /** What is compared, as a fresh copy. Only {@link #edit} changes it. */
  public ObjectNode body() {
    JsonNode message = envelope.unpack().path(type());
    // A protocol version without a schema may have messages of any shape.
    ObjectNode body =
        message instanceof ObjectNode object
            ? object
            : JsonNodeFactory.instance.objectNode().set("value", message);
    edits.accept(body);
    return body;
  }

  /** As {@link #body}, without unpacking the fields that are not named. */
  ObjectNode partOfBody(List<String> fields) {
    JsonNode original = original();
    ObjectNode part = JsonNodeFactory.instance.objectNode();
    for (String field : fields) {
      JsonNode value = mayHave(field) ? original.get(field) : null;
      if (value != null) {
        part.set(field, value.deepCopy());
      }
    }
    edits.accept(part);
    return part;
  }

  /**
   * Changes the body. The edit is made many times, so it must do the same each time. It may be
   * given only some of the fields.
   */
  public void edit(Consumer<ObjectNode> edit) {
    edits = edits.andThen(edit);
  }

  /** Equal for messages of one type that were written alike but for their ids. */
  public JsonNode writtenContent() {
    return withTypeForId(original());
  }

  /** Equal for messages of one type that allowances have left alike but for their ids. */
  public JsonNode content() {
    return withTypeForId(body());
  }

  private JsonNode withTypeForId(JsonNode message) {
    ObjectNode content = JsonNodeFactory.instance.objectNode();
    message.forEachEntry(content::set);
    return content.put("id", type());
  }

  /** Has a fact about its place in the stream compared, where its order as such is forgiven. */
  public void notePosition(String fact) {
    edit(body -> body.put("(position)", fact));
  }

  /** Has its order compared only with messages that share a lane. */
  public void moveToLanes(List<String> lanes) {
    this.lanes = lanes;
  }

  /** Lets it stand anywhere in the stream. */
  public void forgiveOrder() {
    moveToLanes(List.of());
  }

  List<String> lanes() {
    return lanes;
  }
}
