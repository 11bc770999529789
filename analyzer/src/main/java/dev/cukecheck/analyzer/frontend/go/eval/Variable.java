package dev.cukecheck.analyzer.frontend.go.eval;

/** A variable or a field. It is changed through {@link Branches}, which can undo that. */
public final class Variable {
  /** The undecided branch in which it came to be. */
  final int branch;

  Value value;

  Variable(Value value, int branch) {
    this.value = value;
    this.branch = branch;
  }

  public Value value() {
    return value;
  }
}
