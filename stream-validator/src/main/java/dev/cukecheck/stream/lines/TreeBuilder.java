package dev.cukecheck.stream.lines;

import java.io.Writer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** Builds the tree of one line, with small objects held compactly. */
final class TreeBuilder {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private final JsonParser parser;
  private final @Nullable Writer bodySink;

  private final OpenObjects objects = new OpenObjects();

  /** With a sink, an attachment's body is written there, and stands in the tree as empty. */
  TreeBuilder(JsonParser parser, @Nullable Writer bodySink) {
    this.parser = parser;
    this.bodySink = bodySink;
  }

  /** The next value; missing if the input has ended. */
  JsonNode read() {
    JsonToken token = parser.nextToken();
    return token == null ? MissingNode.getInstance() : value(token);
  }

  private JsonNode value(JsonToken token) {
    return switch (token) {
      case START_OBJECT -> object();
      case START_ARRAY -> array();
      case VALUE_STRING -> NODES.stringNode(string());
      case VALUE_NUMBER_INT ->
          switch (parser.getNumberType()) {
            case INT -> NODES.numberNode(parser.getIntValue());
            case LONG -> NODES.numberNode(parser.getLongValue());
            default -> NODES.numberNode(parser.getBigIntegerValue());
          };
      case VALUE_NUMBER_FLOAT -> NODES.numberNode(parser.getDoubleValue());
      case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(token == JsonToken.VALUE_TRUE);
      default -> NODES.nullNode();
    };
  }

  private JsonNode object() {
    int opened = objects.open();
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      objects.add(name, read());
    }
    return new ObjectNode(NODES, objects.close(opened));
  }

  private JsonNode array() {
    ArrayNode array = NODES.arrayNode();
    for (JsonToken token = parser.nextToken();
        token != JsonToken.END_ARRAY;
        token = parser.nextToken()) {
      array.add(value(token));
    }
    return array;
  }

  private String string() {
    if (bodySink != null && isAtBody(parser.streamReadContext())) {
      parser.readString(bodySink);
      return "";
    }
    return parser.getString();
  }

  private static boolean isAtBody(TokenStreamContext message) {
    return message.getNestingDepth() == 2
        && "body".equals(message.currentName())
        && "attachment".equals(message.getParent().currentName());
  }
}
