package dev.cukecheck.analyzer.frontend.js.handler;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Handler;
import java.util.List;
import java.util.Optional;

/** Turns a function, arrow function or method into a {@link Handler}. */
public final class JsHandlers {
  private JsHandlers() {}

  /**
   * Lowers a function, unless a syntax error makes its meaning a guess.
   *
   * @param assertionModules further modules whose {@code expect} is trusted
   */
  public static Optional<Handler> lower(
      SyntaxNode function, OuterNames outer, List<String> assertionModules) {
    boolean broken =
        function.file().errors().stream()
            .anyMatch(error -> error.start() >= function.start() && error.end() <= function.end());
    if (broken || function.field("body") == null) {
      return Optional.empty();
    }
    var lowering = new Lowering(outer, new Assertions(outer, assertionModules));
    return Optional.of(new Handler(function.span(), function.text(), lowering.handler(function)));
  }
}
