package dev.cukecheck.stream.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.diagnostics.Words;
import dev.cukecheck.schema.QuickSchemaCheck;
import dev.cukecheck.stream.MessagesJson;
import java.io.IOException;
import java.io.Writer;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Turns the bytes of one line into a {@link Line}; a blank one gives nothing. */
final class LineParser {
  private static final int EXCERPT = 60;
  private static final int EXAMINED_BYTES = 1_000;

  private static final Pattern LIBRARY_ADVICE = Pattern.compile(": enable `.*");

  private LineParser() {}

  /**
   * Parses the lines of a block for as long as each is one object and nothing else, which spares
   * making a parser for each. Returns where the first other line starts.
   */
  static int parseWhilePlain(
      byte[] block, int length, QuickSchemaCheck shape, Consumer<Line> action) {
    int start = 0;
    try (JsonParser parser =
        MessagesJson.FACTORY.createParser(ObjectReadContext.empty(), block, 0, length)) {
      var trees = new TreeBuilder(parser, null);
      for (int number = 1; trees.read(shape) instanceof ObjectNode envelope; number++) {
        TokenStreamLocation after = parser.currentLocation();
        int end = (int) after.getByteOffset();
        int newline = end < length && block[end] == '\r' ? end + 1 : end;
        if (after.getLineNr() != number || newline == length || block[newline] != '\n') {
          break;
        }
        action.accept(
            new Line.Json(
                envelope, end - start, Base64Check.faultInBody(envelope), trees.accepted()));
        start = newline + 1;
      }
    } catch (JacksonException _) {
      // Parsing that line by itself will say what is wrong with it.
    }
    return start;
  }

  /** The line stands in {@code bytes} from {@code start} to before {@code end}. */
  static Optional<Line> parse(byte[] bytes, int start, int end, boolean unterminated) {
    try (JsonParser parser =
        MessagesJson.FACTORY.createParser(ObjectReadContext.empty(), bytes, start, end - start)) {
      JsonNode json = onlyValue(parser, null);
      return line(json, Base64Check.faultInBody(json), bytes, start, end);
    } catch (JacksonException e) {
      return Optional.of(broken(e, opening(bytes, start, end), unterminated));
    }
  }

  /** A line that is too long to hold twice is parsed as it is read. */
  static Optional<Line> parse(LongLine line, Bodies bodies) throws IOException {
    byte[] head = line.head();
    var check = new Base64Check();
    try (JsonParser parser = MessagesJson.FACTORY.createParser(ObjectReadContext.empty(), line)) {
      JsonNode json = onlyValue(parser, bodies == Bodies.KEPT ? null : check);
      return line(
          json, check.fault().or(() -> Base64Check.faultInBody(json)), head, 0, head.length);
    } catch (JacksonIOException e) {
      throw e.getCause();
    } catch (JacksonException e) {
      return Optional.of(broken(e, opening(head, 0, head.length), line.skipRest()));
    }
  }

  private static JsonNode onlyValue(JsonParser parser, @Nullable Writer bodySink) {
    JsonNode json = new TreeBuilder(parser, bodySink).read(QuickSchemaCheck.UNDECIDED);
    if (parser.nextToken() != null) {
      throw new StreamReadException(parser, "more follows the first value");
    }
    return json;
  }

  private static Optional<Line> line(
      JsonNode json, Optional<String> notBase64, byte[] bytes, int start, int end) {
    if (json instanceof ObjectNode envelope) {
      return Optional.of(new Line.Json(envelope, end - start, notBase64, false));
    }
    if (json.isMissingNode()) {
      return Optional.empty();
    }
    String text = opening(bytes, start, end);
    return Optional.of(
        new Line.Broken("it reads " + excerpt(text), holdsEnvelope(text), false, false));
  }

  private static Line broken(JacksonException failure, String text, boolean unterminated) {
    String complaint = failure.getOriginalMessage();
    if (failure instanceof StreamConstraintsException) {
      throw new PastLimitException(
          complaint.contains("nesting")
              ? "the JSON is nested more than " + MessagesJson.DEEPEST_NESTING + " deep"
              : "a name or number in the JSON is too long");
    }
    // A word that is cut, such as `tru`, is not recognized as the end of the input.
    boolean cutShort =
        text.startsWith("{")
            && (complaint.contains("end-of-input")
                || (unterminated && complaint.startsWith("Unrecognized token")));
    String cause;
    if (text.indexOf('\0') >= 0 || (text.startsWith("{") && complaint.contains("UTF-8"))) {
      cause = "it is not UTF-8 text";
    } else if (!text.startsWith("{")) {
      cause = "it reads " + excerpt(text);
    } else {
      cause =
          cutShort
              ? "it ends before its object does"
              : LIBRARY_ADVICE.matcher(complaint).replaceFirst("");
    }
    return new Line.Broken(cause, holdsEnvelope(text), cutShort, unterminated);
  }

  private static boolean holdsEnvelope(String text) {
    return text.startsWith("{") || text.contains("\":");
  }

  private static String opening(byte[] bytes, int start, int end) {
    return new String(bytes, start, Math.min(end - start, EXAMINED_BYTES), UTF_8).strip();
  }

  private static String excerpt(String text) {
    return "`" + Words.shorten(text, EXCERPT) + "`";
  }
}
