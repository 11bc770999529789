package dev.cukecheck.stream.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.diagnostics.Words;
import dev.cukecheck.stream.MessagesJson;
import java.io.IOException;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.util.JsonParserDelegate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.node.ObjectNode;

/** Turns the bytes of one line into a {@link Line}; a blank one gives nothing. */
final class LineParser {
  private static final ObjectReader READER = MessagesJson.MAPPER.readerFor(JsonNode.class);
  private static final int EXCERPT = 60;
  private static final int EXAMINED_BYTES = 1_000;

  private LineParser() {}

  /** The line stands in {@code bytes} from {@code start} to before {@code end}. */
  static Optional<Line> parse(byte[] bytes, int start, int end, boolean unfinished) {
    try {
      JsonNode json = READER.readTree(bytes, start, end - start);
      JsonNode body = json.path("attachment").path("body");
      Optional<String> notBase64 =
          body.isString() ? Base64Check.faultIn(body.stringValue()) : Optional.empty();
      return line(json, end - start, notBase64, bytes, start, end);
    } catch (JacksonException e) {
      return Optional.of(broken(e, opening(bytes, start, end), unfinished));
    }
  }

  /** A line that is too long to hold twice is parsed as it is read. */
  static Optional<Line> parse(LongLine line, Bodies bodies) throws IOException {
    byte[] head = line.head();
    var check = new Base64Check();
    try (JsonParser parser = READER.createParser(line)) {
      JsonNode json =
          READER.readTree(bodies == Bodies.KEPT ? parser : new BodyDropper(parser, check));
      if (parser.nextToken() != null) {
        return Optional.of(new Line.Broken("more follows the first value", true, line.skipRest()));
      }
      return json == null
          ? Optional.empty()
          : line(json, head.length, check.fault(), head, 0, head.length);
    } catch (JacksonIOException e) {
      throw e.getCause();
    } catch (JacksonException e) {
      return Optional.of(broken(e, opening(head, 0, head.length), line.skipRest()));
    }
  }

  private static Optional<Line> line(
      JsonNode json, int size, Optional<String> notBase64, byte[] bytes, int start, int end) {
    if (json instanceof ObjectNode envelope) {
      return Optional.of(new Line.Json(envelope, size, notBase64));
    }
    if (json.isMissingNode()) {
      return Optional.empty();
    }
    String text = opening(bytes, start, end);
    return Optional.of(new Line.Broken("it reads " + excerpt(text), holdsEnvelope(text), false));
  }

  private static Line broken(JacksonException failure, String text, boolean unfinished) {
    if (failure instanceof StreamConstraintsException) {
      throw new PastLimitException(
          failure.getOriginalMessage().contains("nesting")
              ? "the JSON is nested more than " + MessagesJson.DEEPEST_NESTING + " deep"
              : "a name or number in the JSON is too long");
    }
    String cause;
    if (text.indexOf('\0') >= 0 || failure.getOriginalMessage().contains("UTF-8")) {
      cause = "it is not UTF-8 text";
    } else if (!text.startsWith("{")) {
      cause = "it reads " + excerpt(text);
    } else if (failure instanceof UnexpectedEndOfInputException
        || failure.getOriginalMessage().contains("end-of-input")) {
      cause = "it ends before its object does";
    } else if (failure.getOriginalMessage().startsWith("Trailing token")) {
      cause = "more follows the first value";
    } else {
      cause = failure.getOriginalMessage();
    }
    return new Line.Broken(cause, holdsEnvelope(text), unfinished);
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

  /** Sends an attachment's body to the check instead of into the tree. */
  private static final class BodyDropper extends JsonParserDelegate {
    private final Base64Check check;

    BodyDropper(JsonParser parser, Base64Check check) {
      super(parser);
      this.check = check;
    }

    @Override
    public String getString() {
      TokenStreamContext message = streamReadContext();
      if (message.getNestingDepth() == 2
          && "body".equals(message.currentName())
          && "attachment".equals(message.getParent().currentName())) {
        delegate.readString(check);
        return "";
      }
      return super.getString();
    }
  }
}
