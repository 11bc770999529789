package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.FALSE;
import static dev.cukecheck.analyzer.frontend.js.value.Constant.NULL;
import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.builtin.Globals;
import dev.cukecheck.analyzer.frontend.js.value.Constant;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.JsRegex;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Truth;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;

/** JavaScript's operators on values that are already evaluated. */
final class Operators {
  private Operators() {}

  static Value unary(String operator, Value operand) {
    return switch (operator) {
      case "!" -> Truth.of(operand).not().toValue();
      case "void" -> UNDEFINED;
      case "typeof" -> typeOf(operand);
      case "-" -> binary("-", new Value.Num(0), operand);
      case "+" -> operand instanceof Value.Num ? operand : ANY;
      default -> ANY;
    };
  }

  static Value binary(String operator, Value left, Value right) {
    if (left instanceof Value.Num(double a) && right instanceof Value.Num(double b)) {
      return arithmetic(operator, a, b);
    }
    return switch (operator) {
      case "+" ->
          isTextual(left) || isTextual(right) ? Text.from(left).plus(Text.from(right)) : ANY;
      case "===" -> Truth.same(left, right).toValue();
      case "!==" -> Truth.same(left, right).not().toValue();
      case "==" -> looselyEqual(left, right).toValue();
      case "!=" -> looselyEqual(left, right).not().toValue();
      default -> ANY;
    };
  }

  /**
   * The operator {@code instanceof}, for the built-in classes by which helpers tell arguments
   * apart.
   */
  static Value instanceOf(Value value, String className) {
    if (value instanceof Unknown) {
      return ANY;
    }
    return switch (className) {
      case "RegExp" -> Constant.of(value instanceof JsRegex);
      case "Array" -> Globals.isArray(value);
      case "Function" -> Constant.of(value.isFunction());
      default -> value instanceof Text ? FALSE : ANY;
    };
  }

  private static boolean isTextual(Value value) {
    return value instanceof Text || value instanceof JsRegex || value instanceof JsArray;
  }

  private static Value arithmetic(String operator, double a, double b) {
    return switch (operator) {
      case "+" -> new Value.Num(a + b);
      case "-" -> new Value.Num(a - b);
      case "*" -> new Value.Num(a * b);
      case "/" -> new Value.Num(a / b);
      case "%" -> new Value.Num(a % b);
      case "<" -> Constant.of(a < b);
      case "<=" -> Constant.of(a <= b);
      case ">" -> Constant.of(a > b);
      case ">=" -> Constant.of(a >= b);
      case "==", "===" -> Constant.of(a == b);
      case "!=", "!==" -> Constant.of(a != b);
      default -> ANY;
    };
  }

  private static Truth looselyEqual(Value left, Value right) {
    if (left instanceof Unknown || right instanceof Unknown) {
      return Truth.MAYBE;
    }
    if (left.isNullish() || right.isNullish()) {
      return Truth.of(left.isNullish() && right.isNullish());
    }
    return left.getClass() == right.getClass() ? Truth.same(left, right) : Truth.MAYBE;
  }

  private static Value typeOf(Value value) {
    return switch (value) {
      case Unknown _ -> ANY;
      case Text _ -> Text.of("string");
      case Value.Num _ -> Text.of("number");
      case Constant constant when constant != NULL ->
          Text.of(constant == UNDEFINED ? "undefined" : "boolean");
      default -> Text.of(value.isFunction() ? "function" : "object");
    };
  }
}
