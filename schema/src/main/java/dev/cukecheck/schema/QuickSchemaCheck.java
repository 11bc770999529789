package dev.cukecheck.schema;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.sym.PropertyNameMatcher;
import tools.jackson.core.util.Named;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeType;

/**
 * A quick test for the few keywords that the Messages schemas use, several times faster than the
 * full evaluation. It only ever accepts: whatever it doubts or doesn't know is left to that.
 *
 * <p>It tests a whole tree, or one value at a time for a reader that is building the tree.
 */
public final class QuickSchemaCheck {
  /** Accepts nothing. */
  public static final QuickSchemaCheck UNDECIDED = new QuickSchemaCheck();

  private static final Set<String> ANNOTATIONS =
      Set.of("$schema", "$id", "$defs", "definitions", "description", "deprecated");
  private static final Map<String, JsonNodeType> TYPES =
      Map.of(
          "object", JsonNodeType.OBJECT,
          "array", JsonNodeType.ARRAY,
          "string", JsonNodeType.STRING,
          "integer", JsonNodeType.NUMBER,
          "boolean", JsonNodeType.BOOLEAN);

  /** A property that an object may have. A set of them is the sum of their bits. */
  public record Property(String name, QuickSchemaCheck shape, long bit) {}

  private final Set<String> choices = new HashSet<>();
  private Property[] properties = {};
  private @Nullable JsonNodeType type;
  private @Nullable QuickSchemaCheck items;
  private @Nullable PropertyNameMatcher names;
  private int required;
  private long requiredBits;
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

  /**
   * Finds the index of a {@link #property} in a parser's input. Null unless this is of an object.
   */
  public @Nullable PropertyNameMatcher names() {
    return names;
  }

  public Property property(int index) {
    return properties[index];
  }

  /** What each item of an array is held to. */
  public QuickSchemaCheck items() {
    return items == null ? UNDECIDED : items;
  }

  /** Whether an object is accepted that has just these properties, each with an accepted value. */
  public boolean acceptsObject(long bits) {
    return type == JsonNodeType.OBJECT && Long.bitCount(bits & requiredBits) == required;
  }

  /** Whether an array is accepted that has so many accepted items. */
  public boolean acceptsArray(int size) {
    return type == JsonNodeType.ARRAY && size >= minItems;
  }

  public boolean acceptsText(String text) {
    return type == JsonNodeType.STRING && (choices.isEmpty() || choices.contains(text));
  }

  public boolean acceptsInteger(long number) {
    return type == JsonNodeType.NUMBER && number >= minimum && number <= maximum;
  }

  public boolean acceptsBoolean() {
    return type == JsonNodeType.BOOLEAN;
  }

  boolean surelyAccepts(JsonNode value) {
    return switch (value.getNodeType()) {
      case OBJECT -> acceptsMembers(value);
      case ARRAY ->
          acceptsArray(value.size()) && value.valueStream().allMatch(items()::surelyAccepts);
      case STRING -> acceptsText(value.stringValue());
      case NUMBER -> (value.isInt() || value.isLong()) && acceptsInteger(value.longValue());
      case BOOLEAN -> acceptsBoolean();
      default -> false;
    };
  }

  private boolean acceptsMembers(JsonNode object) {
    long accepted = 0;
    for (Property property : properties) {
      JsonNode member = object.get(property.name());
      if (member != null && property.shape().surelyAccepts(member)) {
        accepted |= property.bit();
      }
    }
    return Long.bitCount(accepted) == object.size() && acceptsObject(accepted);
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
          readProperties(schema, file, shape);
          return value.size() <= Long.SIZE;
        }
        default -> {
          return ANNOTATIONS.contains(keyword);
        }
      }
      return true;
    }

    private void readProperties(JsonNode schema, JsonNode file, QuickSchemaCheck shape) {
      List<String> required =
          schema.path("required").valueStream().map(JsonNode::asString).toList();
      var properties = new ArrayList<Property>();
      schema
          .path("properties")
          .forEachEntry(
              (name, value) -> {
                long bit = 1L << properties.size();
                shape.requiredBits |= required.contains(name) ? bit : 0;
                // The names that rules ask for are interned too, so finding one compares no text.
                properties.add(new Property(name.intern(), compile(value, file), bit));
              });
      shape.properties = properties.toArray(Property[]::new);
      shape.names =
          JsonMapper.shared()
              .tokenStreamFactory()
              .constructNameMatcher(
                  properties.stream().map(each -> Named.fromString(each.name())).toList(), true);
    }
  }
}
