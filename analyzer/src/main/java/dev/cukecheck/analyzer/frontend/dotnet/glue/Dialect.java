package dev.cukecheck.analyzer.frontend.dotnet.glue;

import dev.cukecheck.analyzer.pattern.Captures;
import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.Anchoring;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.suite.GherkinVariant;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.regex.Pattern;

/** The generations of the runner, which read patterns differently. */
public enum Dialect {
  /** SpecFlow up to 3, which has only regexes. */
  SPECFLOW("SpecFlow"),
  /** SpecFlow 4, or the plugin that brought Cucumber Expressions to 3. */
  SPECFLOW_WITH_EXPRESSIONS("SpecFlow"),
  REQNROLL("Reqnroll");

  private static final Pattern PARAMETER =
      Pattern.compile("\\{\\w*+}", Pattern.UNICODE_CHARACTER_CLASS);
  private static final Pattern REGEX_SIGN =
      Pattern.compile("\\([^)]{1,1000}[*+]\\)|\\.\\*|\\\\\\.|\\\\d\\+");
  private static final MatchPolicy POLICY =
      MatchPolicy.of(
          MatchPolicy.Choice.UNIQUE,
          MatchPolicy.Filter.KEYWORD,
          MatchPolicy.Filter.STAR_INHERITS,
          MatchPolicy.Filter.TITLES);

  private final String runner;

  Dialect(String runner) {
    this.runner = runner;
  }

  Runner runner(BindingExpressions expressions) {
    var syntax = new PatternSyntax(RegexFlavor.DOTNET, Anchoring.JOINED, expressions);
    return Runner.of(runner, syntax.passing(this == SPECFLOW ? Captures.ALL : Captures.MATCHED))
        .with(POLICY)
        .reading(this == SPECFLOW ? new SpecFlowGherkin() : GherkinVariant.STANDARD);
  }

  /** What the runner takes a pattern for, where the attribute does not say. */
  StepPattern.Kind kindOf(String pattern) {
    boolean regex =
        this == SPECFLOW
            || pattern.startsWith("^")
            || pattern.endsWith("$")
            || (!PARAMETER.matcher(pattern).find() && REGEX_SIGN.matcher(pattern).find());
    return regex ? StepPattern.Kind.REGEX : StepPattern.Kind.EXPRESSION;
  }
}
