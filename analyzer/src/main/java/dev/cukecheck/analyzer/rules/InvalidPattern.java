package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.CompiledDefinition;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;

/** The runner refuses an expression or regex. */
final class InvalidPattern extends Rule {
  InvalidPattern() {
    super("invalid-pattern", Severity.ERROR, "The runner refuses an expression or regex.");
  }

  @Override
  void check(RuleContext context, List<Fault> findings) {
    var reported = new HashSet<StepDefinition>();
    for (CompiledDefinition each : context.matches().compiled()) {
      StepDefinition definition = each.definition();
      if (each.matcher() instanceof StepMatcher.Invalid invalid
          && !definition.fromLibrary()
          && reported.add(definition)) {
        findings.add(new Fault(finding(definition, invalid.reason()), List.of(definition)));
      }
    }
  }

  private Finding finding(StepDefinition definition, String reason) {
    StepPattern.Kind kind = definition.pattern().kind();
    boolean isExpression = kind == StepPattern.Kind.EXPRESSION;
    String noun = isExpression ? "Cucumber Expression" : kind.name().toLowerCase(Locale.ROOT);
    String message = "`%s` is not a valid %s".formatted(definition.pattern().display(), noun);
    return finding(message, definition.span(), reason)
        .withHelp(
            isExpression
                ? "Put a backslash before each (, { or / that is plain text."
                : "Correct the " + noun + ".");
  }
}
