package dev.cukecheck.analyzer.pattern;

import dev.cukecheck.analyzer.pattern.regex.Anchoring;
import dev.cukecheck.analyzer.pattern.regex.PartialRegex;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.pattern.regex.StepRegex;

/**
 * How one runner reads patterns: the engine and anchoring of its regexes, and its expressions.
 *
 * @param trimsControls whether its Gherkin takes control characters off the ends of a step
 */
public record PatternSyntax(
    RegexFlavor flavor,
    Anchoring anchoring,
    ExpressionSyntax expressions,
    boolean trimsControls,
    Captures captures) {
  public PatternSyntax(RegexFlavor flavor, Anchoring anchoring, ExpressionSyntax expressions) {
    this(flavor, anchoring, expressions, false);
  }

  public PatternSyntax(
      RegexFlavor flavor,
      Anchoring anchoring,
      ExpressionSyntax expressions,
      boolean trimsControls) {
    this(flavor, anchoring, expressions, trimsControls, Captures.OUTERMOST);
  }

  /** Standard Cucumber Expressions, and regexes that match anywhere in a step. */
  public static PatternSyntax searching(RegexFlavor flavor) {
    return new PatternSyntax(flavor, Anchoring.ANYWHERE, CucumberExpressions.STANDARD);
  }

  public PatternSyntax with(ExpressionSyntax other) {
    return new PatternSyntax(flavor, anchoring, other, trimsControls, captures);
  }

  public PatternSyntax passing(Captures groups) {
    return new PatternSyntax(flavor, anchoring, expressions, trimsControls, groups);
  }

  /** The text that the runner holds against its patterns, for a step that today's Gherkin read. */
  public String textOf(String step) {
    // Spaces at the ends come from an outline's empty cells, which are filled in after trimming.
    return trimsControls && step.chars().anyMatch(c -> c < ' ') ? step.trim() : step;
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
