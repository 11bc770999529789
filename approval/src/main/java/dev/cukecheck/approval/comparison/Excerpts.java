package dev.cukecheck.approval.comparison;

import dev.cukecheck.diagnostics.Words;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Values as short JSON. A text is cut before it is quoted, since it may be a whole video. */
final class Excerpts {
  static final int SHOWN = 160;

  private static final int SHOWN_BEFORE_CHANGE = 40;

  private Excerpts() {}

  /** The start of a message. */
  static String of(ObjectNode message) {
    ObjectNode abridged = message.objectNode();
    message.forEachEntry(
        (field, value) ->
            abridged.set(field, value.isString() ? from(0, value.asString()) : value));
    return Words.shorten(abridged.toString(), SHOWN);
  }

  /**
   * The value, or null if there is none. A text starts shortly before it departs from the other.
   */
  static @Nullable String beside(JsonNode value, JsonNode other) {
    if (!value.isString()) {
      return value.isMissingNode() ? null : Words.shorten(value.toString(), SHOWN);
    }
    String text = value.asString();
    int agreed = other.isString() ? commonLength(text, other.asString()) : 0;
    return agreed < SHOWN - SHOWN_BEFORE_CHANGE
        ? from(0, text).toString()
        : "…" + from(text.offsetByCodePoints(agreed, -SHOWN_BEFORE_CHANGE), text);
  }

  private static JsonNode from(int start, String text) {
    // Enough for as many code points as are shown, and for one that tells of more.
    int end = Math.min(text.length(), start + 2 * (SHOWN + 1));
    return JsonNodeFactory.instance.stringNode(Words.shorten(text.substring(start, end), SHOWN));
  }

  private static int commonLength(String one, String other) {
    int shorter = Math.min(one.length(), other.length());
    int length = 0;
    while (length < shorter && one.charAt(length) == other.charAt(length)) {
      length++;
    }
    return length;
  }
}
