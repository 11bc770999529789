package dev.cukecheck.analyzer.frontend.jvm.java.eval;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;

/**
 * A call of a method or constructor.
 *
 * @param certain whether it surely happens, and not only under a condition that is unknown
 */
public record Call(
    SyntaxNode node, Frame frame, String name, List<Value> arguments, boolean certain) {

  /** An argument; unknown where there is none. */
  public Value argument(int index) {
    return index >= 0 && index < arguments.size() ? arguments.get(index) : Value.unknown();
  }

  /** The call in which an argument's text is written: this one, unless a wrapper forwards it. */
  public SyntaxNode supplierOf(int index) {
    List<SyntaxNode> expressions = node.childrenOf("arguments");
    return index < expressions.size()
        ? frame.supplierOf(expressions.get(index)).orElse(node)
        : node;
  }
}
