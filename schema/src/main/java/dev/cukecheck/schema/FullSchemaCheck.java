package dev.cukecheck.schema;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaException;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.dialect.Dialect;
import com.networknt.schema.dialect.Dialects;
import com.networknt.schema.keyword.DisallowUnknownKeywordFactory;
import com.networknt.schema.keyword.NonValidationKeyword;
import com.networknt.schema.path.NodePath;
import com.networknt.schema.path.PathType;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.exc.JsonNodeException;
import tools.jackson.databind.json.JsonMapper;

/** The full JSON Schema evaluation, which has the last word on every envelope that it sees. */
final class FullSchemaCheck {
  private static final String BASE = "cukecheck:/schema/";
  private static final int LONGEST_VALUE = 60;

  private final String name;
  private final SchemaFiles files;
  private @Nullable Schema schema;

  FullSchemaCheck(String name, SchemaFiles files) {
    this.name = name;
    this.files = files;
  }

  /** Loads on first use: most streams are valid, and never need it. */
  synchronized Schema load() {
    if (schema == null) {
      try {
        Schema loaded = registry().getSchema(SchemaLocation.of(BASE + "entry"), entry());
        loaded.initializeValidators();
        schema = loaded;
      } catch (SchemaException | JacksonException | IllegalArgumentException e) {
        throw unusable(e);
      }
    }
    return schema;
  }

  List<Violation> violations(JsonNode envelope) {
    try {
      var byPath = new LinkedHashMap<String, Violation>();
      for (var error : load().validate(envelope)) {
        String keyword = String.valueOf(error.getKeyword());
        boolean surplus = keyword.equals("additionalProperties");
        boolean missing = keyword.equals("required");
        NodePath place = error.getInstanceLocation();
        String path = spell(surplus || missing ? place.append(error.getProperty()) : place);
        String message =
            surplus
                ? "`" + error.getProperty() + "` is not a property here"
                : missing
                    ? "`" + error.getProperty() + "` is required"
                    : quote(error.getInstanceNode()) + " is not allowed: " + error.getMessage();
        Violation.Kind kind =
            switch (keyword) {
              case "additionalProperties" -> Violation.Kind.UNKNOWN_PROPERTY;
              case "enum" ->
                  error.getInstanceNode().isString()
                      ? Violation.Kind.UNKNOWN_CONSTANT
                      : Violation.Kind.OTHER;
              case "type" ->
                  isOtherStructure(error.getInstanceNode(), error.getSchemaNode())
                      ? Violation.Kind.WRONG_STRUCTURE
                      : Violation.Kind.OTHER;
              default -> Violation.Kind.OTHER;
            };
        byPath.putIfAbsent(path, new Violation(path, message, kind));
      }
      return List.copyOf(byPath.values());
    } catch (JsonNodeException e) {
      // The library can't compare such a number with a bound.
      return List.of(
          new Violation(
              hugeNumber(envelope, "$").orElseThrow(() -> unusable(e)),
              "the number is out of range",
              Violation.Kind.OTHER));
    } catch (SchemaException e) {
      throw unusable(e);
    } catch (StackOverflowError e) {
      throw new CannotCheckException("cannot use " + name + ": it refers to itself without end", e);
    }
  }

  private static boolean isOtherStructure(JsonNode value, JsonNode type) {
    return value.isContainer()
        || (!value.isNull() && List.of("object", "array").contains(type.asString("")));
  }

  /** The library's own spelling throws at a property whose name is empty. */
  private static String spell(NodePath place) {
    var path = new StringBuilder("$");
    for (int i = 0; i < place.getNameCount(); i++) {
      switch (place.getElement(i)) {
        case Integer index -> PathType.JSON_PATH.append(path, index);
        case String property when property.isEmpty() -> path.append("['']");
        case Object property -> PathType.JSON_PATH.append(path, property.toString());
      }
    }
    return path.toString();
  }

  private static Optional<String> hugeNumber(JsonNode node, String path) {
    if (node.isNumber()) {
      return Math.abs(node.numberValue().doubleValue()) < 0x1p63
          ? Optional.empty()
          : Optional.of(path);
    }
    Stream<Optional<String>> inside =
        node.isArray()
            ? IntStream.range(0, node.size())
                .mapToObj(i -> hugeNumber(node.get(i), path + "[" + i + "]"))
            : node.propertyStream()
                .map(member -> hugeNumber(member.getValue(), path + "." + member.getKey()));
    return inside.flatMap(Optional::stream).findFirst();
  }

  private JsonNode entry() {
    JsonNode entry = JsonMapper.shared().readTree(files.text(files.entry()).getBytes(UTF_8));
    if (!entry.isObject()) {
      throw new CannotCheckException("cannot use " + name + ": it is not a JSON object");
    }
    return entry;
  }

  private SchemaRegistry registry() {
    List<Dialect> dialects =
        Stream.of(
                Dialects.getDraft202012(),
                Dialects.getDraft201909(),
                Dialects.getDraft7(),
                Dialects.getDraft6(),
                Dialects.getDraft4())
            .map(FullSchemaCheck::failingClosed)
            .toList();
    SchemaRegistryConfig config =
        SchemaRegistryConfig.builder()
            .locale(Locale.ENGLISH)
            .pathType(PathType.JSON_PATH)
            .formatAssertionsEnabled(true)
            .strict("format", true)
            .build();
    return SchemaRegistry.withDialects(
        dialects, registry -> registry.schemaRegistryConfig(config).schemas(files::text));
  }

  private static Dialect failingClosed(Dialect dialect) {
    return Dialect.builder(dialect)
        .keyword(new NonValidationKeyword("definitions"))
        .unknownKeywordFactory(DisallowUnknownKeywordFactory.getInstance())
        .build();
  }

  private CannotCheckException unusable(RuntimeException failure) {
    Throwable cause = failure;
    while (cause.getCause() != null && !(cause instanceof CannotCheckException)) {
      cause = cause.getCause();
    }
    String reason =
        cause instanceof JacksonException json ? json.getOriginalMessage() : cause.getMessage();
    return new CannotCheckException("cannot use " + name + ": " + reason, failure);
  }

  private static String quote(JsonNode value) {
    return Words.shorten(value.toString(), LONGEST_VALUE);
  }
}
