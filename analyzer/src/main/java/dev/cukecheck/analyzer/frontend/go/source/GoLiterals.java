package dev.cukecheck.analyzer.frontend.go.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.analyzer.frontend.kit.Spellings;
import java.util.regex.Matcher;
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
    String bytes =
        ESCAPE
            .matcher(bytesOf(body))
            .replaceAll(found -> Matcher.quoteReplacement(resolve(found.group().substring(1))));
    return new String(bytes.getBytes(ISO_8859_1), UTF_8);
  }

  /** The text between double quotes. */
  public static String quoted(String text) {
    return Spellings.quoted(text).replace("\n", "\\n");
  }

  private static String resolve(String escape) {
    char kind = escape.charAt(0);
    return switch (kind) {
      case 'x' -> Character.toString(Integer.parseInt(escape.substring(1), 16));
      case 'u', 'U' -> bytesOf(Character.toString(Integer.parseInt(escape.substring(1), 16)));
      case '0', '1', '2', '3' -> Character.toString(Integer.parseInt(escape, 8));
      default -> Spellings.unescaped(escape);
    };
  }

  private static String bytesOf(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }
}
