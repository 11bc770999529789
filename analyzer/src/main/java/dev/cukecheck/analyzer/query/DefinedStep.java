package dev.cukecheck.analyzer.query;

import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.matching.Usage;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import java.util.Optional;

/** A step definition of one version of the suite, with its uses. */
public final class DefinedStep {
  final StepDefinition definition;
  final StepMatcher matcher;
  private final Usage usage;
  private volatile int useCount = -1;

  DefinedStep(StepDefinition definition, StepMatcher matcher, Usage usage) {
    this.definition = definition;
    this.matcher = matcher;
    this.usage = usage;
  }

  /** The call, decorator or annotation that supplies the pattern. */
  public Span span() {
    return definition.span();
  }

  /** The same without the handler, if it holds one. */
  public Span head() {
    Span all = span();
    return definition
        .handler()
        .map(Handler::span)
        .filter(code -> all.contains(code) && !code.contains(all))
        .map(code -> new Span(all.path(), all.line(), all.column(), code.line(), code.column()))
        .orElse(all);
  }

  public StepPattern pattern() {
    return definition.pattern();
  }

  /** The handler's source, where it is known. */
  public Optional<String> handler() {
    return definition.handler().map(Handler::source);
  }

  /** The feature lines and nested calls that certainly run it, in order. */
  public List<Span> uses() {
    return usage.usesOf(definition);
  }

  public int useCount() {
    if (useCount < 0) {
      useCount = usage.count(definition);
    }
    return useCount;
  }

  /** Whether it is certain that nothing uses it. */
  public boolean isUnused() {
    return usage.isUnused(definition);
  }

  /** One way to write a step for it. */
  public StepTemplate template() {
    return StepTemplate.of(matcher);
  }
}
