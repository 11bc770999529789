package dev.cukecheck.analyzer.matching;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.analyzer.pattern.CucumberExpressions;
import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.Anchoring;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.pattern.regex.RequiredLiterals;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.List;
import java.util.Set;

/**
 * Compiles a pattern in every flavor and matches it. The input's lines are the pattern, a step's
 * text and, for a regex, its flags; without that third line it is a Cucumber Expression.
 */
public final class PatternFuzzer {
  private PatternFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String[] lines = new String(input, UTF_8).split("\n", -1);
    if (lines.length < 2) {
      return;
    }
    StepPattern pattern =
        lines.length == 2
            ? StepPattern.expression(lines[0])
            : StepPattern.regex(lines[0], lines[2]);
    for (PatternSyntax syntax :
        List.of(
            PatternSyntax.searching(RegexFlavor.JAVASCRIPT),
            PatternSyntax.searching(RegexFlavor.RUBY),
            new PatternSyntax(RegexFlavor.JAVA, Anchoring.WHOLE, CucumberExpressions.LOCALIZED))) {
      var types =
          new ParameterTypes(syntax, syntax.expressions().builtInTypes(Set.of("en")), Set.of());
      check(new PatternCompiler(null).matcherOf(pattern, types), lines[1]);
    }
  }

  /** What the engine matches must get past the shortcuts that are taken from the structure. */
  private static void check(StepMatcher matcher, String text) {
    boolean possible = matcher.couldMatch(PartialText.of(text));
    boolean indexed =
        RequiredLiterals.of(matcher.structure()).stream()
            .allMatch(RequiredLiterals.fold(text)::contains);
    try {
      if (matcher instanceof StepMatcher.Exact exact
          && exact.arguments(text).isPresent()
          && !(possible && indexed)) {
        throw new AssertionError("a shortcut rules out the match of " + text + " by " + exact);
      }
    } catch (UndecidedException _) {
      // The analyzer makes a gap of it.
    }
  }
}
