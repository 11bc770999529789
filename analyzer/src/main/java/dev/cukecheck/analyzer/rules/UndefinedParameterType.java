package dev.cukecheck.analyzer.rules;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.HashSet;
import java.util.List;

/** An expression names a parameter type that nothing defines. */
final class UndefinedParameterType implements Rule {
  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "undefined-parameter-type",
        Severity.ERROR,
        "An expression names a parameter type that nothing defines.");
  }

  @Override
  public void check(RuleContext context, Findings findings) {
    var reported = new HashSet<StepDefinition>();
    for (ScopeMatches scope : context.matches().scopes()) {
      // No runner loads glue without features, so we can't tell what it would be loaded with.
      if (scope.scope().features().isEmpty() && !context.suite().features().isEmpty()) {
        continue;
      }
      for (StepDefinition definition : scope.scope().glue().definitions()) {
        if (scope.matcherOf(definition) instanceof StepMatcher.UndefinedTypes undefined
            && !definition.fromLibrary()
            && reported.add(definition)) {
          findings.add(
              finding(definition, undefined.names(), scope.scope().runner()), List.of(definition));
        }
      }
    }
  }

  private Finding finding(StepDefinition definition, List<String> names, Runner runner) {
    String types = names.stream().distinct().map(name -> "{" + name + "}").collect(joining(" or "));
    String consequence =
        runner.dropsUndefinedTypes()
            ? "the runner drops this definition"
            : "the runner refuses to start";
    return info()
        .finding(
            "`%s` needs a parameter type, but nothing defines %s"
                .formatted(definition.pattern().display(), types),
            definition.span(),
            consequence)
        .withHelp(
            "Correct the name, or define the type. If that happens outside the analyzed files, give its regex under `parameterTypes`.");
  }
}
