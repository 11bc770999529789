package dev.cukecheck.stream.lines;

import dev.cukecheck.schema.QuickSchemaCheck;
import java.io.Writer;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.sym.PropertyNameMatcher;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/**
 * Builds the tree of one line, with small objects held compactly. The schema's quick check is made
 * on the way, since it tells the parser which names to expect.
 */
final class TreeBuilder {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private final JsonParser parser;
  private final @Nullable Writer bodySink;
  private final OpenObjects objects = new OpenObjects();
  private boolean accepted;

  /** With a sink, an attachment's body is written there, and stands in the tree as empty. */
  TreeBuilder(JsonParser parser, @Nullable Writer bodySink) {
    this.parser = parser;
    this.bodySink = bodySink;
  }

  /** The next value; missing if the input has ended. */
  JsonNode read(QuickSchemaCheck shape) {
    accepted = true;
    JsonToken token = parser.nextToken();
    return token == null ? MissingNode.getInstance() : value(token, shape);
  }

  /** Whether the check accepted the value that was read last. */
  boolean accepted() {
    return accepted;
  }

  private JsonNode value(JsonToken token, QuickSchemaCheck shape) {
    return switch (token) {
      case START_OBJECT -> object(shape);
      case START_ARRAY -> array(shape);
      case VALUE_STRING -> {
        String text = string();
        accepted &= shape.acceptsText(text);
        yield new StringNode(text);
      }
      case VALUE_NUMBER_INT -> integer(shape);
      case VALUE_TRUE, VALUE_FALSE -> {
        accepted &= shape.acceptsBoolean();
        yield NODES.booleanNode(token == JsonToken.VALUE_TRUE);
      }
      default -> {
        accepted = false;
        yield token.isNumeric() ? NODES.numberNode(parser.getDoubleValue()) : NODES.nullNode();
      }
    };
  }

  private JsonNode integer(QuickSchemaCheck shape) {
    if (parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER) {
      accepted = false;
      return NODES.numberNode(parser.getBigIntegerValue());
    }
    long number = parser.getLongValue();
    accepted &= shape.acceptsInteger(number);
    return number == (int) number ? NODES.numberNode((int) number) : NODES.numberNode(number);
  }

  private JsonNode object(QuickSchemaCheck shape) {
    int opened = objects.open();
    PropertyNameMatcher names = shape.names();
    if (names == null) {
      return restOfObject(opened, parser.nextName());
    }
    long seen = 0;
    int index;
    while ((index = parser.nextNameMatch(names)) != PropertyNameMatcher.MATCH_END_OBJECT) {
      QuickSchemaCheck.Property property = index < 0 ? null : shape.property(index);
      if (property == null || (seen & property.bit()) != 0) {
        return restOfObject(opened, parser.currentName());
      }
      seen |= property.bit();
      objects.add(property.name(), value(parser.nextToken(), property.shape()));
    }
    accepted &= shape.acceptsObject(seen);
    return new ObjectNode(NODES, objects.close(opened));
  }

  /** Goes on from a name that the schema does not expect, or from null at the object's end. */
  private JsonNode restOfObject(int opened, @Nullable String first) {
    accepted = false;
    for (String name = first; name != null; name = parser.nextName()) {
      objects.add(name, value(parser.nextToken(), QuickSchemaCheck.UNDECIDED));
    }
    return new ObjectNode(NODES, objects.closeMergingRepeats(opened));
  }

  private JsonNode array(QuickSchemaCheck shape) {
    var items = new ArrayList<JsonNode>();
    for (JsonToken token = parser.nextToken();
        token != JsonToken.END_ARRAY;
        token = parser.nextToken()) {
      items.add(value(token, shape.items()));
    }
    accepted &= shape.acceptsArray(items.size());
    return new ArrayNode(NODES, items);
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
