package dev.cukecheck.analyzer.frontend.js.value;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.TRUE;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import java.util.List;
import java.util.function.Function;

/** The outcome of a test on abstract values. */
public enum Truth {
  YES,
  NO,
  MAYBE;

  public static Truth of(boolean holds) {
    return holds ? YES : NO;
  }

  /** Whether a condition with this value holds. */
  public static Truth of(Value value) {
    return switch (value) {
      case Constant constant -> of(constant == TRUE);
      case Value.Num(double number) -> of(number != 0 && !Double.isNaN(number));
      case Text text when text.text().fragments().stream().allMatch(String::isEmpty) ->
          text.isKnown() ? NO : MAYBE;
      case Unknown _ -> MAYBE;
      default -> YES;
    };
  }

  /** The operator {@code ===}. */
  public static Truth same(Value left, Value right) {
    if (left instanceof Unknown || right instanceof Unknown) {
      return MAYBE;
    }
    if (left instanceof Text a && right instanceof Text b && !(a.isKnown() && b.isKnown())) {
      return MAYBE;
    }
    return of(left.equals(right));
  }

  public Truth not() {
    return this == MAYBE ? MAYBE : of(this == NO);
  }

  /** Whether a test holds for some of the values. */
  public static Truth any(List<Value> values, Function<Value, Truth> test) {
    return values.stream().map(test).reduce(NO, (a, b) -> a == NO || b == YES ? b : a);
  }

  public static Truth contains(List<Value> values, Value sought) {
    return any(values, each -> same(each, sought));
  }

  public Value toValue() {
    return this == MAYBE ? ANY : Constant.of(this == YES);
  }
}
