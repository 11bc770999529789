package dev.cukecheck.analyzer.frontend.kit;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The ways to write and read literals that most languages share. */
public final class Spellings {
  private static final Pattern ESCAPE_OR_SLASH = Pattern.compile("\\\\.|/");

  private Spellings() {}

  /** The text with a backslash before each backslash, and before each of these characters. */
  public static String backslashed(String text, String special) {
    return escaped(text, "\\" + special);
  }

  /** The text between double quotes. */
  public static String quoted(String text) {
    return '"' + backslashed(text, "\"") + '"';
  }

  static String escaped(String text, String special) {
    var escaped = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      escaped.append(special.indexOf(c) >= 0 ? "\\" : "").append(c);
    }
    return escaped.toString();
  }

  /**
   * What an escape stands for in the languages that follow C: a backslash, and then octal digits, a
   * letter with hexadecimal ones, or one character. Each language says which of these it has.
   */
  public static String unescaped(String escape) {
    if (Character.digit(escape.charAt(1), 8) >= 0) {
      return Character.toString(Integer.parseInt(escape.substring(1), 8));
    }
    return escape.length() > 2 && "xuU".indexOf(escape.charAt(1)) >= 0
        ? Character.toString(Integer.parseInt(escape.substring(2), 16))
        : StringUtils.replaceChars(
            escape.substring(1), "abefnrtv\n", "\u0007\b\u001b\f\n\r\t\u000b");
  }

  /** The text with each match replaced, and no dollar or backslash special in what replaces it. */
  public static String replace(
      Pattern pattern, String text, Function<MatchResult, String> replacement) {
    return pattern
        .matcher(text)
        .replaceAll(match -> Matcher.quoteReplacement(replacement.apply(match)));
  }

  /** A regex between slashes. */
  public static String slashed(String regex) {
    return "/"
        + replace(
            ESCAPE_OR_SLASH, regex, found -> found.group().equals("/") ? "\\/" : found.group())
        + "/";
  }

  /** Puts a parameter at a position among others. With none, it follows the list's bracket. */
  public static SourceSyntax.Parameter insert(
      String parameter, int position, List<SyntaxNode> others, SyntaxNode list) {
    if (position < others.size()) {
      return new SourceSyntax.Parameter(others.get(position).start(), parameter + ", ");
    }
    return others.isEmpty()
        ? new SourceSyntax.Parameter(list.start() + 1, parameter)
        : new SourceSyntax.Parameter(others.getLast().end(), ", " + parameter);
  }
}
