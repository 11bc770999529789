package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.Code;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** A definition with the keys that it is compared by, each worked out once. */
public final class ComparedDefinition {
  /** An order that moving a definition to another file does not change. */
  public static final Comparator<ComparedDefinition> BY_PATTERN =
      Comparator.comparing((ComparedDefinition profile) -> profile.exact.text())
          .thenComparing(profile -> DefinitionFingerprint.of(profile.definition));

  private static final double SAME_STRUCTURE_SCORE = 0.95;

  private final StepDefinition definition;
  private final int order;
  private final MatcherKey exact;
  private final MatcherKey normalized;
  private final boolean hasComparableHandler;
  private @Nullable String structure;

  ComparedDefinition(StepDefinition definition, int order) {
    this.definition = definition;
    this.order = order;
    exact = MatcherKey.exact(definition.pattern());
    normalized = MatcherKey.normalized(definition.pattern());
    hasComparableHandler =
        !definition.fromLibrary()
            && definition.handler().filter(handler -> !Stubs.isStub(handler.code())).isPresent();
  }

  public StepDefinition definition() {
    return definition;
  }

  /** The definition's rank by path, line and column. */
  public int order() {
    return order;
  }

  public MatcherKey exact() {
    return exact;
  }

  public MatcherKey normalized() {
    return normalized;
  }

  /** Whether the handler is known, is the user's, and does something. The rest needs this. */
  public boolean hasComparableHandler() {
    return hasComparableHandler;
  }

  public Handler handler() {
    return definition.handler().orElseThrow();
  }

  public Code.Lambda code() {
    return handler().code();
  }

  /** Equal for handlers that differ at most in values that could be parameters. */
  public String structure() {
    if (structure == null) {
      structure = CodeText.structure(code());
    }
    return structure;
  }

  /** How alike the handlers are, from 0 to 1; 0 where one is unknown. */
  public double handlerSimilarityTo(ComparedDefinition other) {
    if (definition.handler().isEmpty() || other.definition.handler().isEmpty()) {
      return 0;
    }
    if (structure().equals(other.structure())) {
      return code().equals(other.code()) ? 1 : SAME_STRUCTURE_SCORE;
    }
    return new Behaviour(code()).sharedWith(new Behaviour(other.code()));
  }

  /** The pattern as messages quote it. */
  public String quoted() {
    return "`" + definition.pattern().display() + "`";
  }
}
