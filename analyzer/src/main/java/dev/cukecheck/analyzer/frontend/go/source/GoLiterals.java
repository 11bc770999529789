package dev.cukecheck.analyzer.frontend.go.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.analyzer.frontend.kit.Spellings;
import java.util.regex.Pattern;

/** Reads and writes Go's string literals. */
public final class GoLiterals {
  private static final Pattern ESCAPE =
      Pattern.compile(
          "\\\\(?:x\\p{XDigit}{2}|[0-3][0-7]{2}|u\\p{XDigit}{4}|U00(?:0\\p{XDigit}|10)\\p{XDigit}{4}|[abfnrtv\\\\'\"])");

  private GoLiterals() {}

  /** The value of a raw or interpreted literal. */
  public static String text(String literal) {
    String body = literal.length() < 2 ? "" : literal.substring(1, literal.length() - 1);
    if (literal.startsWith("`") || !body.contains("\\")) {
      return body.replace("\r", "");
    }
    // Some escapes stand for single bytes, so all are resolved among the bytes of UTF-8.
    String bytes = Spellings.replace(ESCAPE, bytesOf(body), found -> resolve(found.group()));
    return new String(bytes.getBytes(ISO_8859_1), UTF_8);
  }

  /** The text between double quotes. */
  public static String quoted(String text) {
    return Spellings.quoted(text).replace("\n", "\\n");
  }

  private static String resolve(String escape) {
    String meaning = Spellings.unescaped(escape);
    return Character.toLowerCase(escape.charAt(1)) == 'u' ? bytesOf(meaning) : meaning;
  }

  private static String bytesOf(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }
}
