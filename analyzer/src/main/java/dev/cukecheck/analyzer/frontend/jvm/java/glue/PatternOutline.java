package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.List;
import java.util.regex.Pattern;

/** The plain words of a pattern: every step that it matches has them, in this order. */
public final class PatternOutline {
  private static final String HOLE = "…";
  private static final Pattern EXPRESSION_SYNTAX = Pattern.compile("\\\\.|\\{[^}]*+}|\\([^)]*+\\)");
  private static final Pattern ALTERNATION = Pattern.compile("(?<!\\S)[^\\s/]*+/\\S*+");
  private static final Pattern ESCAPE_OR_CLASS = Pattern.compile("\\\\.|\\[[^\\]]*+]");
  private static final Pattern INNER_GROUP = Pattern.compile("\\([^()]*+\\)");
  private static final Pattern REPEATED = Pattern.compile(".(?:[?*+]|\\{[^}]*+})++|[.^$]");

  /** Flags, and escapes that are longer than one character, change what plain letters mean. */
  private static final Pattern BEYOND_WORDS =
      Pattern.compile("\\(\\?[a-zA-Z]|\\\\[0QNckpPux]|\\[[^\\]]*\\[");

  private PatternOutline() {}

  public static PartialText of(StepPattern pattern) {
    String source = pattern.text().display();
    if (pattern.kind() != StepPattern.Kind.REGEX) {
      String plain = EXPRESSION_SYNTAX.matcher(source.replace("\\/", "\\.")).replaceAll(HOLE);
      return split(ALTERNATION.matcher(plain).replaceAll(HOLE));
    }
    String plain = ESCAPE_OR_CLASS.matcher(source).replaceAll(HOLE);
    while (INNER_GROUP.matcher(plain).find()) {
      plain = INNER_GROUP.matcher(plain).replaceAll(HOLE);
    }
    if (plain.contains("|") || BEYOND_WORDS.matcher(source).find()) {
      return PartialText.UNKNOWN;
    }
    // Before version 3 a step may go on after a match that is not anchored.
    String ending = plain.endsWith("$") ? "" : HOLE;
    return split(REPEATED.matcher(plain.replaceAll("^\\^|\\$$", "")).replaceAll(HOLE) + ending);
  }

  private static PartialText split(String outline) {
    return new PartialText(List.of(outline.split(HOLE + "++", -1)));
  }
}
