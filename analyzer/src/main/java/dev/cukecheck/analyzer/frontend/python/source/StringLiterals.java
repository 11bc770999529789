package dev.cukecheck.analyzer.frontend.python.source;

import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the text of a string literal. */
public final class StringLiterals {
  private static final Pattern ESCAPE =
      Pattern.compile(
          "\\\\(?:[0-7]{1,3}|x\\p{XDigit}{2}|u\\p{XDigit}{4}|U00(?:0\\p{XDigit}|10)\\p{XDigit}{4}"
              + "|N\\{(?<name>[\\w -]++)}|[\\n\\\\'\"abfnrtv])");

  private StringLiterals() {}

  /** The text, in which {@code filling} stands for each expression of an f-string. */
  public static String text(SyntaxNode string, Function<SyntaxNode, String> filling) {
    String prefix = string.children().getFirst().text().toLowerCase(Locale.ROOT);
    var text = new StringBuilder();
    for (SyntaxNode part : string.children()) {
      if (part.is("interpolation")) {
        text.append(filling.apply(part));
      } else if (part.is("string_content")) {
        text.append(content(part.text(), prefix));
      } else if (part.is("string_end")) {
        // The grammar counts the backslashes that close a raw string as part of its quote.
        text.append(content(part.text().replaceFirst("[\"']++$", ""), prefix));
      }
    }
    return text.toString();
  }

  private static String content(String written, String prefix) {
    // What is not valid UTF-8 is a character of the encoding that the file declares.
    String text = written.replace("\r\n", "\n").replace("\uFFFD", PartialText.HOLE);
    if (prefix.contains("f")) {
      text = text.replace("{{", "{").replace("}}", "}");
    }
    return prefix.contains("r") ? text : Spellings.replace(ESCAPE, text, StringLiterals::meaning);
  }

  private static String meaning(MatchResult escape) {
    if (escape.group("name") == null) {
      return Spellings.unescaped(escape.group());
    }
    try {
      return Character.toString(Character.codePointOf(escape.group("name")));
    } catch (IllegalArgumentException _) {
      return PartialText.HOLE;
    }
  }
}
