package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.value.Registrar;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.UndecidedBranch;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.suite.Arity;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import org.jspecify.annotations.Nullable;

/**
 * One call of a step registrar. It becomes a definition only once its module has loaded, because
 * the handler may use constants that are declared further down.
 *
 * @param handler the function to compare, or unknown
 * @param alias whether the call gave several patterns, which never conflict with each other
 */
record Registration(
    long moment,
    Span span,
    StepPattern pattern,
    Keyword keyword,
    Registrar registrar,
    Text tags,
    Value handler,
    Arity arity,
    int priority,
    boolean alias,
    @Nullable UndecidedBranch branch)
    implements Effect {

  boolean isInline() {
    return registrar.framework().runner().policy().isInline();
  }
}
