package dev.cukecheck.analyzer.pattern;

import dev.cukecheck.analyzer.pattern.regex.Anchoring;
import dev.cukecheck.analyzer.pattern.regex.PartialRegex;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.pattern.regex.StepRegex;

/** How one runner reads patterns: the engine and anchoring of its regexes, and its expressions. */
public record PatternSyntax(RegexFlavor flavor, Anchoring anchoring, ExpressionSyntax expressions) {
  /** Standard Cucumber Expressions, and regexes that match anywhere in a step. */
  public static PatternSyntax searching(RegexFlavor flavor) {
    return new PatternSyntax(flavor, Anchoring.ANYWHERE, CucumberExpressions.STANDARD);
  }

  /** Throws as {@link RegexFlavor.Engine#compile} does. */
  public StepRegex compile(String regex, String flags) {
    return flavor.engine().compile(regex, flags, anchoring);
  }

  /** A structure that accepts at least what a regex with holes does, however they are filled. */
  public Regex widen(String regex, String flags) {
    return PartialRegex.widen(regex, flags, flavor, anchoring);
  }
}
