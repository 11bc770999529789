package dev.cukecheck.analyzer.frontend.jvm.java.handler;

import dev.cukecheck.analyzer.frontend.jvm.java.eval.Frame;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Member;
import dev.cukecheck.analyzer.frontend.kit.CodeBuilder;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Handler;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Makes handlers of methods and lambdas. */
public final class JavaHandlers {
  private static final Handler.StubWords STUB_WORDS =
      new Handler.StubWords(
          Set.of("null"), Set.of("println", "log", "warn", "fail"), Set.of("skip"));

  private final Assertions assertions;
  private final Map<Frame, Integer> frameNumbers = new HashMap<>();

  /** Trusts the usual assertion libraries, and the classes or packages that the user adds. */
  public JavaHandlers(List<String> assertionModules) {
    assertions = new Assertions(assertionModules);
  }

  public Optional<Handler> lower(Member method) {
    return lower(method.node(), Frame.of(method.owner()));
  }

  /** The handler for a function that has a body and parses. */
  public Optional<Handler> lower(SyntaxNode function, Frame around) {
    if (!CodeBuilder.isWhole(function)) {
      return Optional.empty();
    }
    var lowering = new Lowering(new OuterNames(around, this::number), assertions);
    return Optional.of(
        new Handler(function.span(), function.text(), lowering.function(function), STUB_WORDS));
  }

  private int number(Frame frame) {
    return frameNumbers.computeIfAbsent(frame, _ -> frameNumbers.size());
  }
}
