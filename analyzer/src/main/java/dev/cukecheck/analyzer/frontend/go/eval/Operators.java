package dev.cukecheck.analyzer.frontend.go.eval;

import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.FALSE;
import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.NIL;
import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.SETTING;
import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.TRUE;
import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.UNKNOWN;

import dev.cukecheck.analyzer.frontend.go.eval.Value.Func;
import dev.cukecheck.analyzer.frontend.go.eval.Value.Int;
import dev.cukecheck.analyzer.frontend.go.eval.Value.Items;
import dev.cukecheck.analyzer.frontend.go.eval.Value.Text;
import java.util.List;

/** What operators and indexes make of values. */
record Operators(Library library) {
  static Value unary(String operator, Value operand) {
    return switch (operator) {
      case "&" -> operand instanceof Struct struct ? new Value.Pointer(struct) : operand;
      case "*" -> operand instanceof Value.Pointer(Struct target) ? target : operand;
      case "!" -> operand == TRUE ? FALSE : operand == FALSE ? TRUE : UNKNOWN;
      default -> UNKNOWN;
    };
  }

  Value binary(String operator, Value left, Value right) {
    return left.map(a -> right.map(b -> operate(operator, a, b)));
  }

  private Value operate(String operator, Value a, Value b) {
    if (operator.equals("+") && (a instanceof Text || b instanceof Text)) {
      return library.text(a.marked() + b.marked(), List.of(a, b));
    }
    if (operator.equals("&&") || operator.equals("||")) {
      Value decisive = operator.equals("&&") ? FALSE : TRUE;
      return a.equals(decisive) || b.equals(decisive)
          ? decisive
          : a.equals(b) && (a == TRUE || a == FALSE) ? a : UNKNOWN;
    }
    if (operator.equals("==") || operator.equals("!=")) {
      return operator.equals("==") ? equal(a, b) : unary("!", equal(a, b));
    }
    if (!(a instanceof Int(long x) && b instanceof Int(long y))) {
      return UNKNOWN;
    }
    return switch (operator) {
      case "+" -> new Int(x + y);
      case "-" -> new Int(x - y);
      case "<" -> Value.Plain.of(x < y);
      case "<=" -> Value.Plain.of(x <= y);
      case ">" -> Value.Plain.of(x > y);
      case ">=" -> Value.Plain.of(x >= y);
      default -> UNKNOWN;
    };
  }

  private static Value equal(Value a, Value b) {
    if (b == NIL) {
      return a == NIL ? TRUE : a instanceof Func || a instanceof Value.Pointer ? FALSE : UNKNOWN;
    }
    if (a == TRUE || a == FALSE) {
      return b == TRUE || b == FALSE ? Value.Plain.of(a.equals(b)) : UNKNOWN;
    }
    return Library.isKnown(a) && Library.isKnown(b)
        ? Value.Plain.of(a.marked().equals(b.marked()))
        : UNKNOWN;
  }

  static Value index(Value container, Value key) {
    return container.map(
        one ->
            switch (one) {
              case Func generic -> generic;
              case Items(List<Value> items, boolean _) ->
                  key instanceof Int(long i) && i >= 0 && i < items.size()
                      ? items.get((int) i)
                      : Value.oneOf(items.stream());
              case Value.Table table ->
                  Value.oneOf(
                      table.entries().value.alternatives().stream()
                          .flatMap(all -> Statements.elements(all).stream())
                          .map(Statements::elements)
                          .filter(entry -> equal(entry.getFirst(), key) != FALSE)
                          .map(List::getLast));
              case Value.Method part when part.receiver().struct() != null -> part;
              default -> one.equals(new Value.External("os", "Args")) ? SETTING : UNKNOWN;
            });
  }
}
