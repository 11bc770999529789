package dev.cukecheck.analyzer.frontend.ruby.eval;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;

/** A block, lambda or method, with the frame in which it was written. */
public record Closure(SyntaxNode node, Frame frame, Kind kind) implements Value {
  /** How arguments are taken, and what {@code return} leaves. */
  public enum Kind {
    PROC,
    LAMBDA,
    /** Written with {@code def}, so that it sees no outer variables. */
    METHOD
  }

  /** A method's name; empty for a block or lambda. */
  public String name() {
    return node.textOf("name");
  }

  Closure as(Kind other) {
    return new Closure(node, frame, other);
  }
}
