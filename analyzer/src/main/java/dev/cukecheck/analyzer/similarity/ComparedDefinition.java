package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.ScopeSet;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.suite.Code;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.Comparator;
import java.util.List;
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
  private final Optional<StepMatcher.Exact> matcher;
  private final String structure;
  private final boolean stub;
  private final boolean placeholder;
  private final List<String> meanings;
  private WordingPair.@Nullable Side wording;

  ComparedDefinition(StepDefinition definition, int order, Matches matches, Lexicon lexicon) {
    this.definition = definition;
    this.order = order;
    scopes = matches.scopesOf(definition);
    firstScope = matches.scopes().get(scopes.first());
    exact = MatcherKey.exact(definition.pattern());
    normalized = MatcherKey.normalized(definition.pattern());
    matcher =
        firstScope.matcherOf(definition) instanceof StepMatcher.Exact runnable
            ? Optional.of(runnable)
            : Optional.empty();
    stub = definition.fromLibrary() || definition.handler().isEmpty() || Stubs.isStub(handler());
    placeholder = stub || Stubs.isPlaceholder(handler());
    structure = stub ? "" : CodeText.structure(code());
    meanings = lexicon.meanings(lexicon.keyWords(normalized.text()));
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
    return matcher;
  }

  /** The key words of the pattern, without their endings and with one word for all synonyms. */
  List<String> meanings() {
    return meanings;
  }

  WordingPair.Side wording(Lexicon lexicon) {
    if (wording == null) {
      wording = WordingPair.side(this, lexicon);
    }
    return wording;
  }

  /** Whether the handler is known, is the user's, and is no stub. */
  boolean hasOwnCode() {
    return !stub;
  }

  /** Whether it also does some work, and other scenarios could use it. */
  boolean isReusable() {
    return !placeholder && !isInline();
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
    return structure;
  }
}
