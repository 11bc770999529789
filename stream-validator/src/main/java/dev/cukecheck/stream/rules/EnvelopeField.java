package dev.cukecheck.stream.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.NumericNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/**
 * A value in an envelope that knows its line and JSON path. One that is absent or of the wrong type
 * reads as null, so that a rule passes over what the schema check reports.
 */
final class EnvelopeField {
  private final @Nullable JsonNode value;
  private final int line;
  private final @Nullable EnvelopeField parent;
  private final @Nullable String name;
  private final int index;

  private EnvelopeField(
      @Nullable JsonNode value,
      int line,
      @Nullable EnvelopeField parent,
      @Nullable String name,
      int index) {
    this.value = value;
    this.line = line;
    this.parent = parent;
    this.name = name;
    this.index = index;
  }

  static EnvelopeField envelope(JsonNode json, int line) {
    return new EnvelopeField(json, line, null, null, 0);
  }

  EnvelopeField get(String property) {
    JsonNode member = value instanceof ObjectNode object ? object.get(property) : null;
    return new EnvelopeField(member, line, this, property, 0);
  }

  EnvelopeField get(int item) {
    return new EnvelopeField(
        value instanceof ArrayNode array ? array.get(item) : null, line, this, null, item);
  }

  /** Empty unless this is an array. */
  List<EnvelopeField> items() {
    int size = value instanceof ArrayNode array ? array.size() : 0;
    var items = new ArrayList<EnvelopeField>(size);
    for (int i = 0; i < size; i++) {
      items.add(get(i));
    }
    return items;
  }

  boolean isPresent() {
    return value != null && !(value instanceof NullNode);
  }

  boolean isObject() {
    return value instanceof ObjectNode;
  }

  /** The length of an array. */
  @Nullable Integer size() {
    return value instanceof ArrayNode array ? array.size() : null;
  }

  @Nullable String text() {
    return value instanceof StringNode string ? string.stringValue() : null;
  }

  String textOrEmpty() {
    return value instanceof StringNode string ? string.stringValue() : "";
  }

  /** A huge number is capped, so that it does not escape a range check. */
  @Nullable Long integer() {
    if (value instanceof IntNode small) {
      return small.longValue();
    }
    double number =
        value instanceof NumericNode other ? other.numberValue().doubleValue() : Double.NaN;
    return number == Math.rint(number) ? (long) number : null;
  }

  @Nullable Boolean flag() {
    return value instanceof BooleanNode flag ? flag.booleanValue() : null;
  }

  int line() {
    return line;
  }

  String path() {
    if (parent == null) {
      return "$";
    }
    return parent.path() + (name == null ? "[" + index + "]" : "." + name);
  }
}
