package dev.cukecheck.analyzer.suite;

import dev.cukecheck.diagnostics.Span;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One registration. Each instance is its own definition, since a loop can register the same pattern
 * twice from one line; scopes that load the same definition share the instance.
 */
public final class StepDefinition {
  private final Span span;
  private final StepPattern pattern;
  private final Keyword keyword;
  private final String tagExpression;
  private final @Nullable Handler handler;
  private final Arity arity;
  private final @Nullable Signature signature;
  private final boolean fromLibrary;
  private final boolean published;
  private final int priority;
  private final String condition;

  private StepDefinition(Builder builder) {
    span = builder.span;
    pattern = builder.pattern;
    keyword = builder.keyword;
    tagExpression = builder.tagExpression;
    handler = builder.handler;
    arity = builder.arity;
    signature = builder.signature;
    fromLibrary = builder.fromLibrary;
    published = builder.published;
    priority = builder.priority;
    condition = builder.condition;
  }

  public static Builder builder(Span span, StepPattern pattern) {
    return new Builder(span, pattern);
  }

  /** The call, decorator or annotation that supplies the pattern. */
  public Span span() {
    return span;
  }

  /** The pattern. One with holes becomes a gap by itself: frontends add none for it. */
  public StepPattern pattern() {
    return pattern;
  }

  public Keyword keyword() {
    return keyword;
  }

  /** The scenarios that see this definition; empty for all. */
  public String tagExpression() {
    return tagExpression;
  }

  /** The code that runs, where it is known well enough to compare. */
  public Optional<Handler> handler() {
    return Optional.ofNullable(handler);
  }

  public Arity arity() {
    return arity;
  }

  /** Present where the runner chooses among matches by their parameters. */
  public Optional<Signature> signature() {
    return Optional.ofNullable(signature);
  }

  /**
   * What definitions share if they are used or deleted together. An attribute on a method is one
   * thing to its author, however many classes and scopes register it.
   */
  public Object origin() {
    return signature == null ? this : span;
  }

  /** Whether an installed package brings it, so that it is not the user's to change. */
  public boolean fromLibrary() {
    return fromLibrary;
  }

  /** Whether the analyzed project publishes it, so that suites elsewhere may use it. */
  public boolean isPublished() {
    return published;
  }

  /** Of several definitions that match a step, only those with the highest priority may run. */
  public int priority() {
    return priority;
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

    /** Names the undecided branch that registers the definition; empty if it always is. */
    public Builder condition(String condition) {
      this.condition = condition;
      return this;
    }

    public StepDefinition build() {
      return new StepDefinition(this);
    }
  }
}
