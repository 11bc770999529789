package dev.cukecheck.analyzer.frontend.kit;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The ways to write source code that most languages share, for a {@link SourceSyntax}. */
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

  /** What a backslash and one character stand for, in the languages that follow C. */
  public static String unescaped(String character) {
    return StringUtils.replaceChars(character, "0abefnrtv", "\0\u0007\b\u001b\f\n\r\t\u000b");
  }

  /** A regex between slashes. */
  public static String slashed(String regex) {
    return "/"
        + ESCAPE_OR_SLASH
            .matcher(regex)
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(found.group().equals("/") ? "\\/" : found.group()))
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
