package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.SharedList;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Makes one definition of what several suites each register from one line, as by a shared helper.
 */
final class SharedDefinitions {
  private SharedDefinitions() {}

  private record Written(Span span, StepPattern pattern, Keyword keyword, String tags) {}

  static List<Scope> unify(List<Scope> scopes) {
    if (scopes.size() < 2) {
      return scopes;
    }
    List<List<StepDefinition>> all =
        scopes.stream()
            .filter(scope -> !scope.runner().policy().isInline())
            .map(scope -> scope.glue().definitions())
            .toList();
    var twins = new HashMap<StepDefinition, List<StepDefinition>>();
    SharedList.distinct(all)
        .filter(definition -> !definition.isConditional())
        .collect(
            Collectors.groupingBy(
                each ->
                    new Written(each.span(), each.pattern(), each.keyword(), each.tagExpression())))
        .values()
        .stream()
        .filter(group -> group.size() > 1)
        .forEach(group -> group.forEach(member -> twins.put(member, group)));
    return twins.isEmpty()
        ? scopes
        : scopes.stream().map(scope -> scope.withGlue(unify(scope.glue(), twins))).toList();
  }

  /** What one scope registers twice stays two definitions. */
  private static Glue unify(Glue glue, Map<StepDefinition, List<StepDefinition>> twins) {
    var counts = new HashMap<StepDefinition, Integer>();
    var shared = new HashMap<StepDefinition, StepDefinition>();
    for (StepDefinition definition : glue.definitions()) {
      List<StepDefinition> group = twins.get(definition);
      if (group != null) {
        shared.computeIfAbsent(
            definition, _ -> group.get(counts.merge(group.getFirst(), 1, Integer::sum) - 1));
      }
    }
    return new Glue(
        glue.definitions().stream().map(each -> shared.getOrDefault(each, each)).toList(),
        glue.parameterTypes(),
        glue.hooks(),
        glue.nestedSteps().stream()
            .map(
                step ->
                    step instanceof NestedStep.Forwarded call
                        ? new NestedStep.Forwarded(
                            call.span(),
                            call.text(),
                            shared.getOrDefault(call.caller(), call.caller()),
                            call.captures(),
                            call.keyword())
                        : step)
            .toList(),
        glue.boundFeatures(),
        glue.subclasses(),
        glue.gaps());
  }
}
