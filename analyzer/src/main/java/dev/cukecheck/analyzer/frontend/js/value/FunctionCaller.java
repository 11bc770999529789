package dev.cukecheck.analyzer.frontend.js.value;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;

/** What built-ins and registrars need of the evaluator. */
public interface FunctionCaller {
  Flow flow();

  /** Calls a function with arguments that are written at the site. */
  Value call(Value callee, Value self, List<Value> arguments, SyntaxNode site);

  /** Calls a function that the built-in or registrar at the site was given. */
  Value callBack(Value callee, Value self, List<Value> arguments, SyntaxNode site);

  boolean isStatement(SyntaxNode call);

  /** Reads a property of any value. */
  Value member(Value object, String key, SyntaxNode site);
}
