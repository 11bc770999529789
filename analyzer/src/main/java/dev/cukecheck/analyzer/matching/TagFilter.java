package dev.cukecheck.analyzer.matching;

import dev.cukecheck.diagnostics.CannotCheckException;
import io.cucumber.tagexpressions.Expression;
import io.cucumber.tagexpressions.TagExpressionException;
import io.cucumber.tagexpressions.TagExpressionParser;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Tag expressions, each parsed once. */
public final class TagFilter {
  private static final Map<String, Optional<Expression>> PARSED = new ConcurrentHashMap<>();

  private TagFilter() {}

  /** The expression, unless it is malformed. */
  public static Optional<Expression> parse(String expression) {
    return PARSED.computeIfAbsent(expression, TagFilter::tryParse);
  }

  /** An expression that the user gave us, which must be well formed. */
  public static Expression require(String expression) {
    try {
      return TagExpressionParser.parse(expression);
    } catch (TagExpressionException e) {
      throw new CannotCheckException(String.valueOf(e.getMessage()), e);
    }
  }

  private static Optional<Expression> tryParse(String expression) {
    try {
      return Optional.of(TagExpressionParser.parse(expression));
    } catch (TagExpressionException e) {
      return Optional.empty();
    }
  }
}
