package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Scopes that are put together by hand, with no frontend. */
final class TestScopes {
  private TestScopes() {}

  static StepDefinition.Builder definition(String path, String expression) {
    return StepDefinition.builder(Span.ofLine(path, 1), StepPattern.expression(expression));
  }

  static Scope scope(Runner runner, List<StepDefinition> definitions, ParameterType... types) {
    var glue = new GlueBuilder();
    definitions.forEach(glue::add);
    return new Scope(
        "test", runner, glue.build().withParameterTypes(List.of(types)), List.of(), "en");
  }

  static List<ScopeMatcher> matchers(List<Scope> scopes) {
    var index =
        new DefinitionIndex(
            scopes,
            scopes.stream().map(scope -> ParameterTypes.of(scope, Set.of(), Map.of())).toList(),
            null);
    return IntStream.range(0, scopes.size())
        .mapToObj(i -> new ScopeMatcher(scopes.get(i), i, index))
        .toList();
  }
}
