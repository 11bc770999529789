package dev.cukecheck.analyzer.frontend.ruby.eval;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;

/**
 * A call whose operands have been evaluated.
 *
 * @param block {@code NIL} without one
 */
public record Call(
    SyntaxNode node, Frame frame, Value receiver, String name, Arguments arguments, Value block) {
  public Value argument(int index) {
    return arguments.get(index);
  }

  /** Whether the call is written without a receiver. */
  public boolean isBare() {
    return node.is("identifier") || (node.is("call") && node.field("receiver") == null);
  }

  /** Whether the program has given the receiver a method of this name. */
  public boolean hasOwnMethod() {
    return receiver instanceof RubyObject self && self.singleton().instanceMethod(name) != null;
  }

  /** The same call, passed on to another method. */
  Call to(Value otherReceiver, String otherName) {
    return new Call(node, frame, otherReceiver, otherName, arguments, block);
  }

  public Call with(Arguments otherArguments) {
    return new Call(node, frame, receiver, name, otherArguments, block);
  }
}
