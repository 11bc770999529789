package dev.cukecheck.analyzer.frontend.ruby.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.kit.Spellings;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Backslashes in Ruby's literals. */
final class StringEscapes {
  private static final Pattern PAIR = Pattern.compile("(?s)\\\\(.)");
  private static final Pattern BYTE = Pattern.compile("\\\\(?:x\\p{XDigit}{1,2}|[0-7]{1,3})");
  private static final Pattern ESCAPE =
      Pattern.compile(
          "(?s)(?<bytes>(?:"
              + BYTE
              + ")++)"
              + "|\\\\(?:u(?<unicode>\\p{XDigit}{4}|\\{[^}]*})|(?:c|C-)(?<control>[^\\\\])|.)");
  private static final String REGEX_SYNTAX = "$*+.?^|)]}>";

  private StringEscapes() {}

  /** Only the backslash and the given characters can be escaped. */
  static String singleQuoted(String raw, String escapable) {
    return Spellings.replace(
        PAIR, raw, pair -> pair.group((escapable + "\\").contains(pair.group(1)) ? 1 : 0));
  }

  static String doubleQuoted(String raw) {
    return raw.indexOf('\\') < 0 ? raw : Spellings.replace(ESCAPE, raw, StringEscapes::meaning);
  }

  /** The engine reads a regex's escapes, except those of a line break and of the delimiter. */
  static String regex(String raw, char closer) {
    return Spellings.replace(
        PAIR,
        raw,
        pair -> {
          char escaped = pair.group(1).charAt(0);
          boolean dropped = escaped == closer && REGEX_SYNTAX.indexOf(closer) < 0;
          return escaped == '\n' ? "" : pair.group(dropped ? 1 : 0);
        });
  }

  private static String meaning(MatchResult escape) {
    String bytes = escape.group("bytes");
    if (bytes != null) {
      String oneCharEach = Spellings.replace(BYTE, bytes, StringEscapes::byteOf);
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
    return escape.group().equals("\\s") ? " " : Spellings.unescaped(escape.group());
  }

  private static String byteOf(MatchResult escape) {
    return Character.toString(Spellings.unescaped(escape.group()).charAt(0) & 0xFF);
  }

  /** Ruby refuses the file for what is no scalar, so no text is right: it is left unknown. */
  private static String scalar(String hex) {
    int value = hex.matches("\\p{XDigit}{1,6}") ? Integer.parseInt(hex, 16) : -1;
    return Character.isValidCodePoint(value) && Character.getType(value) != Character.SURROGATE
        ? Character.toString(value)
        : Holes.ANYTHING;
  }
}
