package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.ScopeSet;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.suite.Code;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A definition with the keys that it is compared by, each worked out once. */
final class ComparedDefinition {
  /** The user's before a library's, then by path, line and column. */
  static final Comparator<ComparedDefinition> BY_PLACE =
      Comparator.comparing((ComparedDefinition one) -> one.definition.fromLibrary())
          .thenComparingInt(one -> one.order);

  /** An order that moving a definition to another file does not change. */
  static final Comparator<ComparedDefinition> BY_PATTERN =
      Comparator.comparing((ComparedDefinition one) -> one.exact.text())
          .thenComparing(ComparedDefinition::structure);

  private final StepDefinition definition;
  private final int order;
  private final ScopeSet scopes;
  private final ScopeMatches firstScope;
  private final MatcherKey exact;
  private final MatcherKey normalized;
  private @Nullable String structure;

  ComparedDefinition(StepDefinition definition, int order, Matches matches) {
    this.definition = definition;
    this.order = order;
    scopes = matches.scopesOf(definition);
    firstScope = matches.scopes().get(scopes.first());
    exact = MatcherKey.exact(definition.pattern());
    normalized = MatcherKey.normalized(definition.pattern());
  }

  StepDefinition definition() {
    return definition;
  }

  ScopeSet scopes() {
    return scopes;
  }

  /** The scope whose parameter types the pattern is read with. */
  ScopeMatches firstScope() {
    return firstScope;
  }

  /** Whether it belongs to one scenario, and so cannot be shared. */
  boolean isInline() {
    return firstScope.scope().runner().policy().isInline();
  }

  MatcherKey exact() {
    return exact;
  }

  MatcherKey normalized() {
    return normalized;
  }

  /** Empty for a pattern that is broken or cannot be run. */
  Optional<StepMatcher.Exact> matcher() {
    return firstScope.matcherOf(definition) instanceof StepMatcher.Exact matcher
        ? Optional.of(matcher)
        : Optional.empty();
  }

  /** How many arguments the pattern captures; -1 if that is not known. */
  int captures() {
    return matcher().map(matcher -> matcher.argumentCount().orElse(-1)).orElse(-1);
  }

  /** This and what follows need a definition whose handler is known. */
  Handler handler() {
    return definition.handler().orElseThrow();
  }

  Code.Lambda code() {
    return handler().code();
  }

  /** Equal for handlers that differ at most in values that could be parameters. */
  String structure() {
    if (structure == null) {
      structure = CodeText.structure(code());
    }
    return structure;
  }
}
