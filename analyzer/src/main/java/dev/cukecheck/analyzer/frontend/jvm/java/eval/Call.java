package dev.cukecheck.analyzer.frontend.jvm.java.eval;

import dev.cukecheck.analyzer.frontend.jvm.java.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;

/** A call of a method or constructor. */
public record Call(SyntaxNode node, Frame frame, String name, List<Value> arguments) {

  /** A call from code that is not seen, so that all the arguments are unknown. */
  static Call unseen(SyntaxNode function, Frame frame) {
    return new Call(function, frame, "", List.of());
  }

  /** An argument; unknown where there is none. */
  public Value argument(int index) {
    return index >= 0 && index < arguments.size() ? arguments.get(index) : Value.unknown();
  }

  /**
   * Which argument a parameter gets, or -1. Kotlin may name one, or put a lambda for the last
   * parameter behind the others.
   */
  int indexFor(List<SyntaxNode> parameters, int position) {
    List<SyntaxNode> written = node.childrenOf("arguments");
    String name = Nodes.parameterName(parameters.get(position));
    int found = position < arguments.size() ? position : -1;
    for (int i = 0; i < written.size(); i++) {
      SyntaxNode one = written.get(i);
      boolean trailing = "trailing".equals(one.fieldName());
      if (trailing ? position == parameters.size() - 1 : one.textOf("key").equals(name)) {
        return i;
      }
      found = i == position && (trailing || one.is("named_argument")) ? -1 : found;
    }
    return found;
  }

  /** The call in which an argument's text is written: this one, unless a wrapper forwards it. */
  public SyntaxNode supplierOf(int index) {
    List<SyntaxNode> expressions = node.childrenOf("arguments");
    return index >= 0 && index < expressions.size()
        ? frame.supplierOf(expressions.get(index)).orElse(node)
        : node;
  }
}
