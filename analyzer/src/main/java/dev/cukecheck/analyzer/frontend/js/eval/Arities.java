package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Arity;
import java.util.List;

/** How many arguments Cucumber.js lets a handler take: its length, or one less with a callback. */
final class Arities {
  private Arities() {}

  static Arity of(Value handler) {
    if (!(handler instanceof Closure function) || function.hasOwn("length")) {
      return Arity.ANY;
    }
    List<SyntaxNode> declared =
        function.parameters().stream().filter(each -> !isRest(each)).toList();
    long length = declared.stream().takeWhile(each -> !hasDefault(each)).count();
    // A compiler that targets ES5 makes parameters with defaults count.
    return new Arity(Math.max(0, (int) length - 1), declared.size());
  }

  private static boolean isRest(SyntaxNode parameter) {
    return parameter.is("rest_pattern") || parameter.child("rest_pattern") != null;
  }

  private static boolean hasDefault(SyntaxNode parameter) {
    return parameter.is("assignment_pattern") || parameter.field("value") != null;
  }
}
