package dev.cukecheck.analyzer.frontend.jvm.kotlin;

import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.frontend.syntax.Grammar;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import java.util.List;
import java.util.function.UnaryOperator;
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

  private static final String PARENTHESES = "\\((?:[^()]{1,2000}+|\\([^()]{0,200}+\\)){0,50}+\\)";
  private static final Pattern LAST_DELEGATE =
      Pattern.compile("\\sby\\s(?:[^{(),]|" + PARENTHESES + "){1,200}+(?=\\{\\z)");

  private static final List<Respelling> RESPELLINGS =
      List.of(
          // A raw string that starts or ends with a quote
          new Respelling("(?s)\"\"\".*?\"\"\"(?!\")", KotlinParser::withoutOuterQuotes),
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
          // An assignment to a property of a call's result
          new Respelling(
              "\\)[?!]*+(?:\\.\\w++[?!]*+)++ =\\s", found -> found.replaceFirst("\\s\\z", "=")),
          // A primary constructor on a line of its own
          new Respelling(
              "\\bclass \\w++(?:\\s++(?:@[\\w.]++|private|internal|protected))*+\\s++constructor\\b",
              found -> found.replaceAll("\\s", " ")),
          // A last supertype with a delegate, which would take the class's body for its lambda
          new Respelling(
              "(?m)^\\h*+(?:[\\w@]++ ){0,8}?(?:class|object)\\b"
                  + "(?:(?!\\b(?:va[lr]|fun|class|object)\\b)[^{};\"=/()]|"
                  + PARENTHESES
                  + "){1,400}+\\{",
              KotlinParser::withoutLastDelegate),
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
    String input = text;
    for (Respelling respelling : RESPELLINGS) {
      input = respelling.apply(input);
    }
    return SourceFile.parseAs(path, text, input, Grammar.KOTLIN);
  }

  private static String withoutLastDelegate(String header) {
    return Spellings.replace(LAST_DELEGATE, header, found -> found.group().replaceAll("\\S", " "));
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
    return new String(letters);
  }
}
