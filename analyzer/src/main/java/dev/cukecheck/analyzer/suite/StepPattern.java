package dev.cukecheck.analyzer.suite;

import dev.cukecheck.analyzer.pattern.FormatRegex;
import dev.cukecheck.analyzer.pattern.PatternOutline;
import dev.cukecheck.analyzer.pattern.PatternSyntax;
import java.util.Map;

/**
 * What a definition matches with, as the runner receives it: the host language's string escapes are
 * resolved, and a regex has no delimiters.
 *
 * @param flags the flags of a regex or format, in its own language's letters
 * @param types the regexes, with holes marked, of the custom types that a format names
 */
public record StepPattern(Kind kind, PartialText text, String flags, Map<String, String> types) {
  public static final StepPattern UNKNOWN =
      new StepPattern(Kind.EXPRESSION, PartialText.UNKNOWN, "");

  /** Patterns of different kinds are never equal. */
  public enum Kind {
    EXPRESSION,
    REGEX,
    /** Equal to the step's text, character for character. */
    LITERAL,
    /** A format of Python's {@code parse} library. */
    FORMAT
  }

  public StepPattern {
    types = Map.copyOf(types);
  }

  public StepPattern(Kind kind, PartialText text, String flags) {
    this(kind, text, flags, Map.of());
  }

  public static StepPattern expression(String text) {
    return new StepPattern(Kind.EXPRESSION, PartialText.of(text), "");
  }

  public static StepPattern regex(String source, String flags) {
    return new StepPattern(Kind.REGEX, PartialText.of(source), flags);
  }

  public boolean isKnown() {
    return text.isKnown();
  }

  /** The fixed words of the texts that it matches, with a hole for whatever can vary. */
  public PartialText outline(PatternSyntax syntax) {
    return switch (kind) {
      case LITERAL -> text;
      case FORMAT ->
          PartialText.ofMarked(
              PatternOutline.of(
                  syntax.widen(FormatRegex.of(text.marked(), _ -> PartialText.HOLE), flags)));
      case REGEX -> PartialText.ofMarked(PatternOutline.of(syntax.widen(text.marked(), flags)));
      case EXPRESSION -> PartialText.ofMarked(PatternOutline.ofExpression(text.marked(), syntax));
    };
  }

  /** The pattern for people: a regex stands between slashes. */
  public String display() {
    return kind == Kind.REGEX ? "/" + text.display() + "/" + flags : text.display();
  }
}
