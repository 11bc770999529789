package dev.cukecheck.schema;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeType;

/**
 * A quick test for the few keywords that the Messages schemas use, several times faster than the
 * full evaluation. It only ever accepts: whatever it doubts or doesn't know is left to that.
 */
final class QuickSchemaCheck {
  static final QuickSchemaCheck UNDECIDED = new QuickSchemaCheck();

  private static final Set<String> ANNOTATIONS =
      Set.of("$schema", "$id", "$defs", "definitions", "description", "deprecated");
  private static final Map<String, JsonNodeType> TYPES =
      Map.of(
          "object", JsonNodeType.OBJECT,
          "array", JsonNodeType.ARRAY,
          "string", JsonNodeType.STRING,
          "integer", JsonNodeType.NUMBER,
          "boolean", JsonNodeType.BOOLEAN);

  private record Property(String name, QuickSchemaCheck shape, boolean required) {}

  private final Set<String> choices = new HashSet<>();
  private Property[] properties = {};
  private @Nullable JsonNodeType type;
  private @Nullable QuickSchemaCheck items;
  private int required;
  private int minItems;
  private long minimum = Long.MIN_VALUE;
  private long maximum = Long.MAX_VALUE;

  private QuickSchemaCheck() {}

  static QuickSchemaCheck of(SchemaFiles files) {
    var compiler = new Compiler(files);
    JsonNode entry = compiler.file(files.entry());
    for (JsonNode embedded : entry.path("$defs")) {
      compiler.loaded.put(SchemaFiles.fileName(embedded.path("$id").asString("")), embedded);
    }
    return compiler.compile(entry, entry);
  }

  boolean surelyAccepts(JsonNode value) {
    JsonNodeType actual = value.getNodeType();
    return actual == type
        && switch (actual) {
          case OBJECT -> acceptsObject(value);
          case ARRAY -> acceptsArray(value);
          case STRING -> choices.isEmpty() || choices.contains(value.stringValue());
          case NUMBER ->
              (value.isInt() || value.isLong())
                  && value.longValue() >= minimum
                  && value.longValue() <= maximum;
          default -> true;
        };
  }

  private boolean acceptsObject(JsonNode object) {
    int unseen = object.size();
    int missing = required;
    for (int i = 0; i < properties.length && unseen > 0; i++) {
      Property property = properties[i];
      JsonNode member = object.get(property.name());
      if (member != null) {
        if (!property.shape().surelyAccepts(member)) {
          return false;
        }
        unseen--;
        missing -= property.required() ? 1 : 0;
      }
    }
    return unseen == 0 && missing == 0;
  }

  private boolean acceptsArray(JsonNode array) {
    for (int i = 0; i < array.size(); i++) {
      if (items == null || !items.surelyAccepts(array.get(i))) {
        return false;
      }
    }
    return array.size() >= minItems;
  }

  private static final class Compiler {
    private final SchemaFiles files;
    private final Map<String, JsonNode> loaded = new HashMap<>();
    private final IdentityHashMap<JsonNode, QuickSchemaCheck> compiled = new IdentityHashMap<>();

    Compiler(SchemaFiles files) {
      this.files = files;
    }

    JsonNode file(String address) {
      return loaded.computeIfAbsent(
          SchemaFiles.fileName(address), name -> JsonMapper.shared().readTree(files.text(name)));
    }

    QuickSchemaCheck compile(JsonNode schema, JsonNode file) {
      if (schema.has("$ref")) {
        return referenced(schema, file);
      }
      QuickSchemaCheck known = compiled.get(schema);
      if (known != null) {
        return known;
      }
      var shape = new QuickSchemaCheck();
      compiled.put(schema, shape);
      shape.type = TYPES.get(schema.path("type").asString(""));
      for (Map.Entry<String, JsonNode> keyword : schema.properties()) {
        if (!read(keyword.getKey(), schema, file, shape)) {
          shape.type = null;
        }
      }
      return shape;
    }

    private QuickSchemaCheck referenced(JsonNode schema, JsonNode file) {
      String[] parts = schema.path("$ref").asString().split("#", 2);
      JsonNode target = parts[0].isEmpty() ? file : file(parts[0]);
      // Beside a reference, the schemas repeat at most the type that it has anyway.
      JsonNode referenced = parts.length == 1 ? target : target.at(parts[1]);
      boolean addsNothing =
          schema.properties().stream()
              .allMatch(
                  keyword ->
                      switch (keyword.getKey()) {
                        case "$ref" -> true;
                        case "type" -> keyword.getValue().equals(referenced.get("type"));
                        default -> ANNOTATIONS.contains(keyword.getKey());
                      });
      return addsNothing ? compile(referenced, target) : UNDECIDED;
    }

    /** Whether the keyword is understood. */
    private boolean read(String keyword, JsonNode schema, JsonNode file, QuickSchemaCheck shape) {
      JsonNode value = schema.path(keyword);
      switch (keyword) {
        // A property that is not listed is never accepted, whatever the schema allows.
        case "type", "additionalProperties" -> {}
        case "required" -> shape.required = value.size();
        case "minItems" -> shape.minItems = value.asInt();
        case "minimum" -> shape.minimum = value.asLong();
        case "maximum" -> shape.maximum = value.asLong();
        case "items" -> shape.items = compile(value, file);
        case "enum" -> {
          value.forEach(choice -> shape.choices.add(choice.asString()));
          return shape.type == JsonNodeType.STRING;
        }
        case "properties" -> {
          List<String> names =
              schema.path("required").valueStream().map(JsonNode::asString).toList();
          // The names in envelopes are interned too, so finding one compares no text.
          shape.properties =
              value
                  .propertyStream()
                  .map(
                      property ->
                          new Property(
                              property.getKey().intern(),
                              compile(property.getValue(), file),
                              names.contains(property.getKey())))
                  .toArray(Property[]::new);
        }
        default -> {
          return ANNOTATIONS.contains(keyword);
        }
      }
      return true;
    }
  }
}
