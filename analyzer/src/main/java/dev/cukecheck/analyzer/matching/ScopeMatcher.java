package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Matches texts against the definitions of one scope. Safe on any thread. */
public final class ScopeMatcher {
  private final Scope scope;
  private final int position;
  private final DefinitionIndex index;

  /** The order of registration. Few scopes have a text with several matches, and so need it. */
  private final Map<StepDefinition, Integer> order = new HashMap<>();

  /** So that work does not grow with steps times the definitions that match them. */
  final Map<Candidates.Question, Outcome> choices = new ConcurrentHashMap<>();

  ScopeMatcher(Scope scope, int position, DefinitionIndex index) {
    this.scope = scope;
    this.position = position;
    this.index = index;
  }

  public Scope scope() {
    return scope;
  }

  MatchPolicy policy() {
    return scope.runner().policy();
  }

  /** What stands for this scope in a {@link ScopeSet}. */
  public int position() {
    return position;
  }

  /** Compiles any pattern, a definition's or a proposed one, with this scope's parameter types. */
  public StepMatcher matcherOf(StepPattern pattern) {
    return index.matcherOf(pattern, position);
  }

  StepMatcher matcherOf(StepDefinition definition) {
    return index.matcherOf(definition, position);
  }

  /** The definitions for a text, whatever their tags and keywords. */
  public Outcome match(String text) {
    Outcome found =
        index.match(scope.runner().syntax().textOf(text), scopes -> scopes.contains(position));
    return found.matching().size() < 2 && found.possible().size() < 2
        ? found
        : new Outcome(inOrder(found.matching()), inOrder(found.possible()));
  }

  boolean hasGivenUp() {
    return index.hasGivenUp();
  }

  List<Argument> arguments(StepMatcher.Exact matcher, String text) {
    return index.arguments(matcher, text);
  }

  synchronized List<StepDefinition> inOrder(List<StepDefinition> definitions) {
    if (order.isEmpty()) {
      scope.glue().definitions().forEach(definition -> order.putIfAbsent(definition, order.size()));
    }
    return definitions.stream()
        .sorted(Comparator.comparing(definition -> order.getOrDefault(definition, 0)))
        .toList();
  }

  /** The definitions that could match a text with holes, lazily, and perhaps more than once. */
  Stream<CompiledDefinition> couldMatch(PartialText text) {
    return index.couldMatch(text, position);
  }

  /** The gap of one of this scope's definitions, if we can't be sure what its pattern matches. */
  Optional<Gap> gapOf(StepDefinition definition) {
    return index.gapOf(definition, matcherOf(definition));
  }
}
