package dev.cukecheck.analyzer.frontend.ruby.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.regex.Matcher.quoteReplacement;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Backslashes in Ruby's literals. */
final class StringEscapes {
  private static final Pattern PAIR = Pattern.compile("(?s)\\\\(.)");
  private static final Pattern BYTE = Pattern.compile("\\\\(?:x(\\p{XDigit}{1,2})|([0-7]{1,3}))");
  private static final Pattern ESCAPE =
      Pattern.compile(
          "(?s)(?<bytes>(?:\\\\(?:x\\p{XDigit}{1,2}|[0-7]{1,3}))++)"
              + "|\\\\(?:u(?<unicode>\\p{XDigit}{4}|\\{[^}]*})|(?:c|C-)(?<control>[^\\\\])|(?<other>.))");
  private static final String LETTERS = "abefnrstv";
  private static final String MEANINGS = "\007\b\033\f\n\r \t\013";
  private static final String REGEX_SYNTAX = "$*+.?^|)]}>";

  private StringEscapes() {}

  /** Only the backslash and the given characters can be escaped. */
  static String singleQuoted(String raw, String escapable) {
    return PAIR.matcher(raw)
        .replaceAll(
            pair ->
                quoteReplacement(pair.group((escapable + "\\").contains(pair.group(1)) ? 1 : 0)));
  }

  static String doubleQuoted(String raw) {
    return raw.indexOf('\\') < 0
        ? raw
        : ESCAPE.matcher(raw).replaceAll(escape -> quoteReplacement(meaning(escape)));
  }

  /** The engine reads a regex's escapes, except those of a line break and of the delimiter. */
  static String regex(String raw, char closer) {
    return PAIR.matcher(raw)
        .replaceAll(
            pair -> {
              char escaped = pair.group(1).charAt(0);
              boolean dropped = escaped == closer && REGEX_SYNTAX.indexOf(closer) < 0;
              return escaped == '\n' ? "" : quoteReplacement(pair.group(dropped ? 1 : 0));
            });
  }

  private static String meaning(MatchResult escape) {
    String bytes = escape.group("bytes");
    if (bytes != null) {
      String oneCharEach = BYTE.matcher(bytes).replaceAll(one -> quoteReplacement(byteOf(one)));
      return new String(oneCharEach.getBytes(ISO_8859_1), UTF_8);
    }
    String digits = escape.group("unicode");
    if (digits != null) {
      return Pattern.compile("[^\\s{}]+")
          .matcher(digits)
          .results()
          .map(hex -> scalar(hex.group()))
          .collect(Collectors.joining());
    }
    String control = escape.group("control");
    if (control != null) {
      return Character.toString(control.equals("?") ? 0x7F : control.charAt(0) & 0x1F);
    }
    String other = escape.group("other");
    int letter = LETTERS.indexOf(other);
    return letter >= 0 ? MEANINGS.substring(letter, letter + 1) : other.replace("\n", "");
  }

  private static String byteOf(MatchResult escape) {
    int value =
        escape.group(1) == null
            ? Integer.parseInt(escape.group(2), 8)
            : Integer.parseInt(escape.group(1), 16);
    return Character.toString(value & 0xFF);
  }

  /** Ruby refuses the file for what is no scalar, so no text is right: it is left unknown. */
  private static String scalar(String hex) {
    int value = hex.matches("\\p{XDigit}{1,6}") ? Integer.parseInt(hex, 16) : -1;
    return Character.isValidCodePoint(value) && Character.getType(value) != Character.SURROGATE
        ? Character.toString(value)
        : Holes.ANYTHING;
  }
}
