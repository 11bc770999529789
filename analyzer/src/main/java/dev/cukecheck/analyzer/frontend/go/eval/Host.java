package dev.cukecheck.analyzer.frontend.go.eval;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The library whose use is being watched. Its objects are {@link Struct}s of foreign types. */
public interface Host {
  /** A call with its arguments' values. */
  record Call(SyntaxNode node, List<Value> arguments, Environment scope) {
    public Value argument(int index) {
      return index < arguments.size() ? arguments.get(index) : Value.Plain.UNKNOWN;
    }
  }

  /** Whether an import path is the library's. */
  boolean owns(String path);

  /** Whether a function must be followed to its end, whatever it is given. */
  boolean needs(SyntaxNode function);

  /** Answers a call of code that is not read; null for one that is not the library's. */
  @Nullable Value call(Value callee, Call call);

  /** One of the library's objects was given to code that is not read. */
  void escaped(Struct object, Call call);

  /** One of the library's objects was written out. */
  void created(Struct object, SyntaxNode at);

  /** A field was assigned. */
  void assigned(Value owner, String field, SyntaxNode at);
}
