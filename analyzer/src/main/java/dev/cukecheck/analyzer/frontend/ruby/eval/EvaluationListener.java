package dev.cukecheck.analyzer.frontend.ruby.eval;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.Optional;

/** Gives meaning to what evaluated code does beyond plain Ruby. */
public interface EvaluationListener {
  /** Answers a call ahead of the program's own methods and Ruby's, or leaves it to them. */
  default Optional<Value> intercept(Call call) {
    return Optional.empty();
  }

  /** Hears of a call to code that is not in sight. */
  default void unresolved(Call call) {}

  /** Hears that a block, lambda or method was written. */
  default void created(Closure closure) {}

  /** Hears that a block, lambda or method runs. */
  default void entered(Closure closure) {}

  /** Hears that a module gains, changes or loses a method. */
  default void redefined(RubyObject module, String name, SyntaxNode node) {}

  /** Hears that a class or module is opened. */
  default void opened(RubyObject module, SyntaxNode node) {}

  /** Hears that a constant is wanted but not set, in time to load it. */
  default void missing(String constant) {}

  /** Hears that a function is not run again, since it is running too often already. */
  default void recursed(Closure function) {}

  /** Hears that a statement or handler ran out of budget. */
  default void abandoned(SyntaxNode node) {}
}
