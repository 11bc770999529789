package dev.cukecheck.stream.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A value in an envelope that knows its line and JSON path. One that is absent or of the wrong type
 * reads as null, so that a rule passes over what the schema check reports.
 */
final class Field {
  private final JsonNode value;
  private final int line;
  private final @Nullable Field parent;
  private final @Nullable String name;
  private final int index;

  private Field(
      JsonNode value, int line, @Nullable Field parent, @Nullable String name, int index) {
    this.value = value;
    this.line = line;
    this.parent = parent;
    this.name = name;
    this.index = index;
  }

  static Field envelope(JsonNode json, int line) {
    return new Field(json, line, null, null, 0);
  }

  Field get(String property) {
    return new Field(value.path(property), line, this, property, 0);
  }

  Field get(int item) {
    return new Field(value.path(item), line, this, null, item);
  }

  /** Empty unless this is an array. */
  List<Field> items() {
    int size = value.isArray() ? value.size() : 0;
    if (size == 0) {
      return List.of();
    }
    var items = new ArrayList<Field>(size);
    for (int i = 0; i < size; i++) {
      items.add(get(i));
    }
    return items;
  }

  boolean isPresent() {
    return !value.isMissingNode() && !value.isNull();
  }

  boolean isObject() {
    return value.isObject();
  }

  /** The length of an array. */
  @Nullable Integer size() {
    return value.isArray() ? value.size() : null;
  }

  @Nullable String text() {
    return value.isString() ? value.stringValue() : null;
  }

  String textOrEmpty() {
    return value.isString() ? value.stringValue() : "";
  }

  @Nullable Long integer() {
    return value.isNumber() && value.canConvertToLong() ? value.longValue() : null;
  }

  @Nullable Boolean flag() {
    return value.isBoolean() ? value.booleanValue() : null;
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
