package dev.cukecheck.analyzer.frontend.go.eval;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Takes every way of a condition that is not known, and joins what they assign. */
final class Branches {
  /** Names the undecided way that is being taken; empty where all is certain. */
  String condition = "";

  int current;
  private int opened;

  /** What the variables that this way has changed held before it. */
  private Map<Variable, Value> before = new LinkedHashMap<>();

  /** A variable that holds a value. A struct is copied, as in Go. */
  Variable variable(Value value) {
    return new Variable(copied(value), current);
  }

  void assign(Variable variable, Value value) {
    set(variable, copied(value));
  }

  private Value copied(Value value) {
    return value.map(one -> one instanceof Struct struct ? struct.copy(current) : one);
  }

  private void set(Variable variable, Value value) {
    if (variable.branch < current) {
      before.putIfAbsent(variable, variable.value);
    }
    variable.value = value;
  }

  /** Runs each way from the same state, and gives their results. */
  <T> List<T> either(SyntaxNode at, List<? extends Supplier<T>> ways) {
    var results = new ArrayList<T>();
    var outcomes = new ArrayList<Map<Variable, Value>>();
    for (Supplier<T> way : ways) {
      var outcome = new LinkedHashMap<Variable, Value>();
      results.add(take(label(at, results.size()), way, outcome));
      outcomes.add(outcome);
    }
    var changed = new LinkedHashSet<Variable>();
    outcomes.forEach(outcome -> changed.addAll(outcome.keySet()));
    for (Variable variable : changed) {
      set(
          variable,
          Value.oneOf(outcomes.stream().map(one -> one.getOrDefault(variable, variable.value))));
    }
    return results;
  }

  /** Runs code that the program may or may not run. */
  void maybe(SyntaxNode at, Runnable code) {
    Supplier<Boolean> taken =
        () -> {
          code.run();
          return true;
        };
    either(at, List.<Supplier<Boolean>>of(taken, () -> false));
  }

  String label(SyntaxNode at, int way) {
    return condition + " " + at.file().path() + ":" + at.start() + "/" + way;
  }

  /** Computes what exists from the program's start, whatever way is being taken. */
  <T> T outside(Supplier<T> code) {
    int outer = current;
    current = 0;
    try {
      return code.get();
    } finally {
      current = outer;
    }
  }

  private <T> T take(String label, Supplier<T> way, Map<Variable, Value> outcome) {
    String outerCondition = condition;
    int outer = current;
    Map<Variable, Value> outerBefore = before;
    condition = label;
    current = ++opened;
    before = new LinkedHashMap<>();
    try {
      return way.get();
    } finally {
      before.forEach(
          (variable, old) -> {
            outcome.put(variable, variable.value);
            variable.value = old;
          });
      condition = outerCondition;
      current = outer;
      before = outerBefore;
    }
  }
}
