package dev.cukecheck.analyzer.rules;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.matching.CompiledDefinition;
import dev.cukecheck.analyzer.matching.Outcome;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

/** An expression names a parameter type that nothing defines. */
final class UndefinedParameterType extends Rule {
  UndefinedParameterType() {
    super(
        "undefined-parameter-type",
        Severity.ERROR,
        "An expression names a parameter type that nothing defines.");
  }

  @Override
  void check(RuleContext context, List<Fault> findings) {
    var found = new LinkedHashMap<StepDefinition, Fault>();
    for (CompiledDefinition each : context.matches().compiled()) {
      if (!each.definition().fromLibrary() && !(each.matcher() instanceof StepMatcher.Exact)) {
        each.scopes().stream()
            .mapToObj(context.matches().scopes()::get)
            // No runner loads glue without features, so we can't tell what it would be loaded with.
            .filter(
                scope ->
                    !scope.scope().features().isEmpty() || context.suite().features().isEmpty())
            .findFirst()
            .flatMap(scope -> fault(each, scope, context))
            .ifPresent(fault -> found.merge(each.definition(), fault, Fault::orIfUnconfirmed));
      }
    }
    findings.addAll(found.values());
  }

  private Optional<Fault> fault(CompiledDefinition each, ScopeMatches scope, RuleContext context) {
    List<ParameterType> declared = scope.scope().glue().parameterTypes();
    List<String> names =
        switch (each.matcher()) {
          case StepMatcher.UndefinedTypes undefined -> undefined.names();
          case StepMatcher.Approximate approximate ->
              approximate.unknownTypes().stream()
                  .filter(name -> !each.definition().pattern().types().containsKey(name))
                  .filter(name -> declared.stream().noneMatch(type -> type.name().couldBe(name)))
                  .toList();
          case StepMatcher.Exact _, StepMatcher.Invalid _ -> List.of();
        };
    if (names.isEmpty()) {
      return Optional.empty();
    }
    List<Gap> gaps =
        scope.scope().stepsComplete()
            ? context.implausible.gapIf(ImplausibleScopes.Sign.UNDEFINED_STEPS, scope)
            : scope.gapsHiding(PartialText.UNKNOWN, Outcome.NONE);
    Finding finding = finding(each.definition(), names, scope.scope().runner());
    return Optional.of(new Fault(finding, List.of(each.definition())).withheldBy(gaps));
  }

  private Finding finding(StepDefinition definition, List<String> names, Runner runner) {
    String types = names.stream().distinct().map(name -> "{" + name + "}").collect(joining(" or "));
    String consequence =
        runner.dropsUndefinedTypes()
            ? "the runner drops this definition"
            : "the runner refuses to start";
    String message = quoted(definition) + " needs a parameter type, but nothing defines " + types;
    return finding(message, definition.span(), consequence)
        .withHelp(
            "Correct the name, or define the type. If that happens outside the analyzed files, give its regex under `parameterTypes`.");
  }
}
