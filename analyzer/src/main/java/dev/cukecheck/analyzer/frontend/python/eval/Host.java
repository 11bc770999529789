package dev.cukecheck.analyzer.frontend.python.eval;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The runner that loads the code: it models its own library, and hears what can't be followed. */
public interface Host {
  /** What a function from outside the root returns; null for one that is not the runner's. */
  @Nullable Value call(Value.External function, Call call);

  /** Hears of a call that is not followed, be its callee external or unknown. */
  void unknownCall(Value callee, Call call);

  /** The names that a star imports from a module outside the root. */
  List<String> exportsOf(String module);

  /** Hears of an import that nothing under the root answers. */
  void externalImport(String module, SyntaxNode statement);

  /** Hears of an import whose module is computed. */
  void computedImport(Call call);

  /** Hears that some code could not be evaluated. */
  void unread(Gap.Kind kind, Span span, String cause, String remedy);
}
