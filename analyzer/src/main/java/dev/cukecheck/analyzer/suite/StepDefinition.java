package dev.cukecheck.analyzer.suite;

import dev.cukecheck.diagnostics.Span;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One registration. Each instance is its own definition, since a loop can register the same pattern
 * twice from one line; scopes that load the same definition share the instance.
 *
 * @param span the call, decorator or annotation that supplies the pattern
 * @param pattern one with holes becomes a gap by itself: frontends add none for it
 * @param tagExpression the scenarios that see this definition; empty for all
 * @param handler the code that runs, where it is known well enough to compare
 * @param signature present where the runner chooses among matches by their parameters
 * @param fromLibrary whether an installed package brings it, so that it is not the user's to change
 * @param isPublished whether the analyzed project publishes it, so that suites elsewhere may use it
 * @param priority of several definitions that match a step, only those with the highest may run
 * @param condition names the undecided branch that registers it; empty if it always is registered
 * @param twin another registration of this pattern by the same decorator, as for another keyword
 */
public record StepDefinition(
    Span span,
    StepPattern pattern,
    Keyword keyword,
    String tagExpression,
    Optional<Handler> handler,
    Arity arity,
    Optional<Signature> signature,
    boolean fromLibrary,
    boolean isPublished,
    int priority,
    String condition,
    Optional<StepDefinition> twin) {

  public static Builder builder(Span span, StepPattern pattern) {
    return new Builder(span, pattern);
  }

  /**
   * What definitions share if they are used or deleted together. An attribute on a method is one
   * thing to its author, however many classes and scopes register it.
   */
  public Object origin() {
    return signature.isEmpty() ? twin.orElse(this) : span;
  }

  /**
   * Whether the other definition is sure to be there whenever one of the two is. It is not when
   * they are registered under different conditions, such as the branches of an unknown {@code if}.
   */
  public boolean loadsWith(StepDefinition other) {
    return condition.isEmpty() || other.condition.isEmpty() || condition.equals(other.condition);
  }

  /** Whether it is registered in a branch that may not be taken. */
  public boolean isConditional() {
    return !condition.isEmpty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(this);
  }

  @Override
  public String toString() {
    return pattern.display() + " at " + span.place();
  }

  /** Collects what is optional about a definition. */
  public static final class Builder {
    private final Span span;
    private final StepPattern pattern;
    private Keyword keyword = Keyword.ANY;
    private String tagExpression = "";
    private @Nullable Handler handler;
    private Arity arity = Arity.ANY;
    private @Nullable Signature signature;
    private boolean fromLibrary;
    private boolean published;
    private int priority;
    private String condition = "";
    private @Nullable StepDefinition twin;

    private Builder(Span span, StepPattern pattern) {
      this.span = span;
      this.pattern = pattern;
    }

    public Builder keyword(Keyword keyword) {
      this.keyword = keyword;
      return this;
    }

    public Builder tagExpression(String tagExpression) {
      this.tagExpression = tagExpression;
      return this;
    }

    public Builder handler(@Nullable Handler handler) {
      this.handler = handler;
      return this;
    }

    public Builder arity(Arity arity) {
      this.arity = arity;
      return this;
    }

    public Builder signature(Signature signature) {
      this.signature = signature;
      return this;
    }

    public Builder fromLibrary(boolean fromLibrary) {
      this.fromLibrary = fromLibrary;
      return this;
    }

    public Builder published(boolean published) {
      this.published = published;
      return this;
    }

    public Builder priority(int priority) {
      this.priority = priority;
      return this;
    }

    public Builder condition(String condition) {
      this.condition = condition;
      return this;
    }

    public Builder twin(@Nullable StepDefinition twin) {
      this.twin = twin;
      return this;
    }

    public StepDefinition build() {
      return new StepDefinition(
          span,
          pattern,
          keyword,
          tagExpression,
          Optional.ofNullable(handler),
          arity,
          Optional.ofNullable(signature),
          fromLibrary,
          published,
          priority,
          condition,
          Optional.ofNullable(twin));
    }
  }
}
