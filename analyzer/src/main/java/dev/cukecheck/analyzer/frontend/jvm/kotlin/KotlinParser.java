package dev.cukecheck.analyzer.frontend.jvm.kotlin;

import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.frontend.syntax.Grammar;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses Kotlin. The grammar refuses some valid forms, so it is given a text of the same length in
 * which they are respelled. Values are always read from the real text.
 */
public final class KotlinParser {
  private record Respelling(Pattern form, UnaryOperator<String> change) {
    Respelling(String form, UnaryOperator<String> change) {
      this(Pattern.compile(form, Pattern.UNICODE_CHARACTER_CLASS), change);
    }

    String apply(String text) {
      return Spellings.replace(form, text, found -> change.apply(found.group()));
    }
  }

  private static final String TEMPLATE = "\\$\\{(?:[^{}\\n]|\\{[^{}\\n]*+})*+}";
  private static final String RAW = "\"{3}(?:" + TEMPLATE + "|(?!\"{3})(?s:.))*+\"{3,}+";

  /** A raw string that starts or ends with a quote. */
  private static final Respelling OUTER_QUOTES =
      new Respelling(RAW, KotlinParser::withoutOuterQuotes);

  /** Literals and comments, and the words and signs that give a class's header its shape. */
  private static final Pattern TOKEN =
      Pattern.compile(
          RAW
              + "|(?s:/\\*.*?\\*/)|//.*+|([\"'`])(?:\\\\.|"
              + TEMPLATE
              + "|(?!\\1).)*+\\1"
              + "|->|[(){}<>,;=]|(?<![:.])\\b(?:class|object|interface|va[lr]|fun|init|by(?!\\.))\\b");

  private static final List<Respelling> RESPELLINGS =
      List.of(
          OUTER_QUOTES,
          // Trailing commas, `fun interface`, `..<` and `$$"…"`
          new Respelling(
              ",(?=\\s*+(?:]|->))|\\bfun(?= interface\\b)|(?<=\\.\\.)<|(?<!\\$)\\${2,}+(?=\")",
              found -> " ".repeat(found.length())),
          new Respelling("(?<== )\\[]", _ -> "\"\""),
          // A modifier's word as a name, as in `open(url)`
          new Respelling(
              "\\b(?:open|final|abstract|annotation|internal|external|operator|inline|sealed|enum)"
                  + "(?=[(.),?]| =)",
              found -> "_" + found.substring(1)),
          // An assignment to a property or an element of a call's result
          new Respelling(
              "\\)[?!]*+(?:(?:\\.\\w++|\\[[^\\]\\n]*+])[?!]*+)++ =\\s",
              found -> found.replaceFirst("\\s\\z", "=")),
          // A primary constructor on a line of its own
          new Respelling(
              "\\bclass \\w++(?:\\s++(?:@[\\w.]++|private|internal|protected))*+\\s++constructor\\b",
              found -> found.replaceAll("\\s", " ")),
          // A class whose body closes on the line of its last member
          new Respelling(
              "(?<![:\\w])(?:class|object|interface) [^\\n]*+",
              found -> found.replaceAll("(?<=[^\\s{;>]) }", ";}")));

  private KotlinParser() {}

  public static boolean reads(String path) {
    return path.endsWith(".kt");
  }

  /** The file with a tree in the shapes of Java's grammar. */
  public static SourceFile asJava(String path, String text) {
    SourceFile file = parse(path, text);
    return file.withRoot(new Declarations(file).program());
  }

  static SourceFile parse(String path, String text) {
    String input = withoutLastDelegates(text);
    for (Respelling respelling : RESPELLINGS) {
      input = respelling.apply(input);
    }
    return SourceFile.parseAs(path, text, input, Grammar.KOTLIN);
  }

  /** The delegate of a last supertype would take the class's body for its lambda. */
  private static String withoutLastDelegates(String text) {
    var input = new StringBuilder(text);
    // The open parentheses of a header; negative outside one.
    int depth = -1;
    int angles = 0;
    int delegate = -1;
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      String word = token.group();
      if (depth <= 0 && (word.equals("class") || word.equals("object"))) {
        depth = 0;
        angles = 0;
        delegate = -1;
      } else if (depth >= 0 && (word.equals("(") || word.equals(")"))) {
        depth += word.equals("(") ? 1 : -1;
      } else if (depth == 0) {
        switch (word) {
          case "<" -> angles++;
          case ">" -> angles--;
          case "by" -> delegate = token.start();
          case "," -> delegate = angles > 0 ? delegate : -1;
          case "{" -> {
            for (int i = delegate; i >= 0 && i < token.start(); i++) {
              input.setCharAt(i, text.charAt(i) == '\n' ? '\n' : ' ');
            }
            depth = -1;
          }
          case "}", ";", "=", "interface", "val", "var", "fun", "init" -> depth = -1;
          default -> {}
        }
      }
    }
    return input.toString();
  }

  private static String withoutOuterQuotes(String raw) {
    char[] letters = raw.toCharArray();
    int last = letters.length - 4;
    for (int i = 3; i <= last && letters[i] == '"'; i++) {
      letters[i] = '_';
    }
    for (int i = last; i >= 3 && letters[i] == '"'; i--) {
      letters[i] = ' ';
    }
    // A template may hold raw strings of its own.
    return StringLiterals.RAW
        + OUTER_QUOTES.apply(new String(letters, 3, last - 2))
        + StringLiterals.RAW;
  }
}
