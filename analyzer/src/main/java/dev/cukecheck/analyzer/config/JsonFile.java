package dev.cukecheck.analyzer.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;

/** Reads a JSON file into {@link Field}s, which unlike Jackson's own tree keep their lines. */
public final class JsonFile {
  private static final int MAX_DEPTH = 100;

  // What Jackson's messages say about its own settings means nothing to the user.
  private static final Pattern JACKSON_SETTINGS =
      Pattern.compile(" \\((start marker|for \\w+ starting) at .*|, from `[^`]*`|: enable `.*");

  private JsonFile() {}

  /** Reads one of our own formats, where a repeated key would silently lose a value. */
  public static Field read(Path file, String shownAs, int maxMebibytes) {
    return parse(bytes(file, shownAs, maxMebibytes), shownAs, maxMebibytes, true);
  }

  static Field parse(byte[] bytes, String shownAs, int maxMebibytes, boolean uniqueKeys) {
    if (bytes.length >= readLimit(maxMebibytes)) {
      throw new CannotCheckException(shownAs + " is larger than " + maxMebibytes + " MiB");
    }
    JsonFactory factory =
        JsonFactory.builder()
            .configure(StreamReadFeature.STRICT_DUPLICATE_DETECTION, uniqueKeys)
            .streamReadConstraints(
                StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .build();
    try (JsonParser parser = factory.createParser(ObjectReadContext.empty(), bytes)) {
      if (parser.nextToken() == null) {
        throw new CannotCheckException(shownAs + ": the file is empty; expected a JSON object");
      }
      Field top = field(parser, shownAs, "");
      if (parser.nextToken() != null) {
        throw field(parser, shownAs, "").invalid("more follows the end of the JSON value");
      }
      return top;
    } catch (JacksonException e) {
      String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
      throw new CannotCheckException(shownAs + line + ": not valid JSON: " + cause(e, bytes), e);
    }
  }

  private static String cause(JacksonException failure, byte[] bytes) {
    if (new String(bytes, UTF_8).contains("\n<<<<<<< ")) {
      return "it holds an unresolved merge conflict";
    }
    String message = failure.getOriginalMessage();
    if (message.contains("ALLOW_COMMENTS")) {
      return "JSON has no comments";
    }
    if (message.matches("(?s)Unexpected character \\('[}\\]]'.*")) {
      return "a value is missing, or a comma follows the last one";
    }
    return JACKSON_SETTINGS.matcher(message).replaceAll("");
  }

  /** One byte past the limit, by which a file that is too large shows. */
  static int readLimit(int maxMebibytes) {
    return (maxMebibytes << 20) + 1;
  }

  static byte[] bytes(Path file, String shownAs, int maxMebibytes) {
    if (!Files.isRegularFile(file)) {
      throw new CannotCheckException("cannot read " + shownAs + ": it is not a regular file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(readLimit(maxMebibytes));
    } catch (IOException e) {
      throw CannotCheckException.reading(shownAs, e);
    }
  }

  private static Field field(JsonParser parser, String file, String name) {
    int line = parser.currentTokenLocation().getLineNr();
    Object value =
        switch (parser.currentToken()) {
          case START_OBJECT -> members(parser, file, name);
          case START_ARRAY -> items(parser, file, name);
          case VALUE_STRING -> parser.getString();
          case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
              number(parser, new Field(file, line, name, null));
          case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
          default -> null;
        };
    return new Field(file, line, name, value);
  }

  private static Map<String, Field> members(JsonParser parser, String file, String name) {
    var members = new LinkedHashMap<String, Field>();
    for (String key = parser.nextName(); key != null; key = parser.nextName()) {
      parser.nextToken();
      members.put(key, field(parser, file, name.isEmpty() ? key : name + "." + key));
    }
    return members;
  }

  private static List<Field> items(JsonParser parser, String file, String name) {
    var items = new ArrayList<Field>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(field(parser, file, name + "[" + items.size() + "]"));
    }
    return items;
  }

  private static BigDecimal number(JsonParser parser, Field place) {
    try {
      return parser.getDecimalValue();
    } catch (NumberFormatException _) {
      throw place.invalid("the number is out of range");
    }
  }
}
