package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.List;
import java.util.Map;

/**
 * What the steps of one scope run.
 *
 * @param bindings one for each step of the scope's features
 * @param nestedCalls for each call whose text is written out in full, what it reaches
 */
public record ScopeMatches(
    ScopeMatcher matcher, List<Binding> bindings, Map<NestedStep.Written, Outcome> nestedCalls) {

  public Scope scope() {
    return matcher.scope();
  }

  public StepMatcher matcherOf(StepDefinition definition) {
    return matcher.matcherOf(definition.pattern());
  }

  /** Whether the runner certainly has no definition for a text with this outcome. */
  public boolean isUndefined(String text, Outcome outcome) {
    return outcome.isEmpty()
        && !scope().runner().policy().isInline()
        && !matcher.mayHideDefinitionOf(text);
  }
}
