package dev.cukecheck.analyzer.frontend.js.handler;

import dev.cukecheck.analyzer.frontend.kit.CodeBuilder;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Handler;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Turns a function, arrow function or method into a {@link Handler}. */
public final class JsHandlers {
  private static final Handler.StubWords STUB_WORDS =
      new Handler.StubWords(
          Set.of("null", "undefined", "skipped"),
          Set.of("log", "warn", "fail", "reject"),
          Set.of("skip", "fixme", "resolve"));

  private JsHandlers() {}

  /**
   * Lowers a function, unless a syntax error makes its meaning a guess.
   *
   * @param assertionModules further modules whose {@code expect} is trusted
   */
  public static Optional<Handler> lower(
      SyntaxNode function, OuterNames outer, List<String> assertionModules) {
    if (!CodeBuilder.isWhole(function)) {
      return Optional.empty();
    }
    var lowering = new Lowering(outer, new Assertions(outer, assertionModules));
    return Optional.of(
        new Handler(function.span(), function.text(), lowering.handler(function), STUB_WORDS));
  }
}
