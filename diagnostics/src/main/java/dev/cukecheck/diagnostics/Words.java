package dev.cukecheck.diagnostics;

import java.text.Normalizer;

/** Small pieces of English for messages. */
public final class Words {
  private Words() {}

  /** A number with its noun, such as "1 step" or "3 steps". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** The text, cut to at most {@code limit} code points of which the last is then an ellipsis. */
  public static String shorten(String text, int limit) {
    return text.length() <= limit || text.codePointCount(0, text.length()) <= limit
        ? text
        : text.substring(0, text.offsetByCodePoints(0, limit - 1)) + "…";
  }

  /** The text in Unicode's composed form, so that equal words from different editors are equal. */
  public static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }
}
