package dev.cukecheck.analyzer.pattern;

import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;

/**
 * How one runner reads patterns.
 *
 * @param anchoring how much of a step a regex must match
 */
public record PatternSyntax(RegexFlavor flavor, Anchoring anchoring, Expressions expressions) {
  /** How much of a step a regex must match. */
  public enum Anchoring {
    ANYWHERE,
    START,
    WHOLE
  }

  /** The ways of Cucumber Expressions. */
  public enum Expressions {
    STANDARD,
    /** Decimals are written as the feature's language does, and classes cover all of Unicode. */
    LOCALIZED
  }

  /** Standard expressions, and regexes that match anywhere in a step. */
  public static PatternSyntax searching(RegexFlavor flavor) {
    return new PatternSyntax(flavor, Anchoring.ANYWHERE, Expressions.STANDARD);
  }
}
