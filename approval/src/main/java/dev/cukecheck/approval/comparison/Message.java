package dev.cukecheck.approval.comparison;

import dev.cukecheck.stream.Envelope;
import java.util.Arrays;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** One envelope under comparison: as it was written, and as allowances have left it. */
public final class Message {
  static final List<String> DEFINITIONS =
      List.of("stepDefinition", "hook", "parameterType", "undefinedParameterType");

  private final int line;
  private final String type;
  private final JsonNode original;
  private final ObjectNode body;
  private List<String> lanes = List.of("stream");

  Message(Envelope envelope) {
    line = envelope.line();
    type = envelope.type();
    original = envelope.message();
    // A protocol version without a schema may have messages of any shape.
    body =
        original instanceof ObjectNode object
            ? object.deepCopy()
            : JsonNodeFactory.instance.objectNode().set("value", original);
  }

  public int line() {
    return line;
  }

  /** The envelope's one property, such as {@code pickle}. */
  public String type() {
    return type;
  }

  public boolean is(String... types) {
    return Arrays.asList(types).contains(type);
  }

  /** Whether it publishes something that the glue code declared. */
  public boolean isDefinition() {
    return DEFINITIONS.contains(type);
  }

  /** The message as it was written. It is shared, and must not be changed. */
  public JsonNode original() {
    return original;
  }

  /** A field as it was written, or the empty string. */
  public String written(String field) {
    return original.path(field).asString("");
  }

  /** What is compared. Allowances change it in place. */
  public ObjectNode body() {
    return body;
  }

  /** Equal for messages of one type that were written alike but for their ids. */
  public JsonNode writtenContent() {
    return withTypeForId(original);
  }

  /** Equal for messages of one type that allowances have left alike but for their ids. */
  public JsonNode content() {
    return withTypeForId(body);
  }

  private JsonNode withTypeForId(JsonNode message) {
    ObjectNode content = JsonNodeFactory.instance.objectNode();
    message.forEachEntry(content::set);
    return content.put("id", type);
  }

  /** Has a fact about its place in the stream compared, where its order as such is forgiven. */
  public void notePosition(String fact) {
    body.put("(position)", fact);
  }

  /**
   * Has its order compared only with messages that share a lane. With no lane it may be anywhere.
   */
  public void moveToLanes(String... lanes) {
    this.lanes = List.of(lanes);
  }

  List<String> lanes() {
    return lanes;
  }
}
