package dev.cukecheck.analyzer.suite;

import dev.cukecheck.analyzer.pattern.PatternOutline;
import dev.cukecheck.analyzer.pattern.PatternSyntax;

/**
 * What a definition matches with, as the runner receives it: the host language's string escapes are
 * resolved, and a regex has no delimiters.
 *
 * @param flags a regex's flags, in its own language's letters
 */
public record StepPattern(Kind kind, PartialText text, String flags) {
  public static final StepPattern UNKNOWN =
      new StepPattern(Kind.EXPRESSION, PartialText.UNKNOWN, "");

  /** Patterns of different kinds are never equal. */
  public enum Kind {
    EXPRESSION,
    REGEX,
    /** Equal to the step's text, character for character. */
    LITERAL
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
      case REGEX -> PartialText.ofMarked(PatternOutline.of(syntax.widen(text.marked(), flags)));
      case EXPRESSION -> PartialText.ofMarked(PatternOutline.ofExpression(text.marked(), syntax));
    };
  }

  /** The pattern for people: a regex stands between slashes. */
  public String display() {
    return kind == Kind.REGEX ? "/" + text.display() + "/" + flags : text.display();
  }
}
