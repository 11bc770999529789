package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.ScopeSet;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.suite.Code;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.Lazy;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A definition with the keys that it is compared by, each worked out once. */
final class ComparedDefinition {
  /** The user's before a library's, then by path, line and column. */
  static final Comparator<ComparedDefinition> BY_PLACE =
      Comparator.comparing((ComparedDefinition one) -> one.definition.fromLibrary())
          .thenComparingInt(one -> one.order);

  /** An order that moving a definition to another file does not change. */
  static final Comparator<ComparedDefinition> BY_PATTERN =
      Comparator.comparing((ComparedDefinition one) -> one.exact.text())
          .thenComparing(one -> one.structure);

  final StepDefinition definition;
  final ScopeSet scopes;
  final MatcherKey exact;
  final MatcherKey normalized;

  /** The scope whose parameter types the pattern is read with. */
  final ScopeMatches firstScope;

  /** Empty for a pattern that is broken or cannot be run. */
  final Optional<StepMatcher.Exact> matcher;

  /** The key words of the pattern, without their endings and with one word for all synonyms. */
  final List<String> meanings;

  /** Whether the handler is known, is the user's, and is no stub. */
  final boolean hasOwnCode;

  /** Whether it also does some work, and other scenarios could use it. */
  final boolean isReusable;

  /** Equal for own code that differs at most in values that could be parameters. */
  final String structure;

  final Lazy<WordingPair.Side> wording;
  private final int order;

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
    hasOwnCode =
        !definition.fromLibrary() && definition.handler().isPresent() && !Stubs.isStub(handler());
    isReusable = hasOwnCode && !isInline() && !Stubs.isPlaceholder(handler());
    structure = hasOwnCode ? CodeText.structure(code()) : "";
    meanings = lexicon.meanings(lexicon.keyWords(normalized.text()));
    wording = new Lazy<>(() -> WordingPair.side(this, lexicon));
  }

  /** Whether it belongs to one scenario, and so cannot be shared. */
  boolean isInline() {
    return firstScope.policy().isInline();
  }

  /** How many arguments the pattern captures; -1 if that is not known. */
  int captures() {
    return matcher.map(runnable -> runnable.argumentCount().orElse(-1)).orElse(-1);
  }

  /** This and what follows need a definition whose handler is known. */
  Handler handler() {
    return definition.handler().orElseThrow();
  }

  Code.Lambda code() {
    return handler().code();
  }
}
