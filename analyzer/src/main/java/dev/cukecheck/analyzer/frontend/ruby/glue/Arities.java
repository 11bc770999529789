package dev.cukecheck.analyzer.frontend.ruby.glue;

import dev.cukecheck.analyzer.frontend.ruby.eval.Closure;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value;
import dev.cukecheck.analyzer.frontend.ruby.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Arity;
import java.util.List;

/** Cucumber fails a step whose arguments are not as many as its block's {@code arity} says. */
final class Arities {
  private Arities() {}

  static Arity of(Value handler) {
    if (!(handler instanceof Closure closure)) {
      return Arity.ANY;
    }
    List<String> implicit = Nodes.implicitParameters(closure.node());
    int required = implicit.size();
    int optional = 0;
    boolean rest = false;
    for (SyntaxNode parameter : Nodes.parameters(closure.node())) {
      switch (parameter.type()) {
        case "identifier", "destructured_parameter" -> required++;
        case "optional_parameter" -> optional++;
        case "splat_parameter" -> rest = true;
        case "block_parameter" -> {}
        default -> {
          return Arity.ANY;
        }
      }
    }
    // `it` is a parameter only since Ruby 3.4.
    if (implicit.contains("it")) {
      return new Arity(0, 1);
    }
    if (rest) {
      return new Arity(required, Integer.MAX_VALUE);
    }
    // The arity of a proc leaves its optional parameters out.
    return new Arity(
        required, closure.kind() == Closure.Kind.PROC ? required : required + optional);
  }
}
