package dev.cukecheck.analyzer.frontend.ruby.glue;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.NIL;

import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.ruby.eval.Call;
import dev.cukecheck.analyzer.frontend.ruby.eval.Closure;
import dev.cukecheck.analyzer.frontend.ruby.eval.RubyObject;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.BoundMethod;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Symbol;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Code;
import dev.cukecheck.analyzer.suite.Handler;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Gives the handlers of one program their neutral form, where they can be compared.
 *
 * @param topLevel the holder of top-level methods
 * @param assertionFiles the files whose modules are trusted as assertion libraries
 */
record RubyHandlers(RubyObject topLevel, Set<String> assertionFiles) {
  private static final Handler.StubWords STUB_WORDS =
      new Handler.StubWords(
          Set.of("nil"), Set.of("puts", "log", "warn", "fail"), Set.of("skip", "skipthisscenario"));

  /** The handler that a call registers. */
  Optional<Handler> of(Registration registration) {
    Call call = registration.call();
    return switch (registration.handler()) {
      case Closure closure -> lower(closure);
      case BoundMethod(RubyObject receiver, String name)
          when receiver == call.receiver()
              && topLevel.instanceMethod(name) instanceof Closure method ->
          lower(method);
      case Symbol(String name) when call.argument(2) == NIL && Holes.isKnown(name) ->
          Optional.of(sending(name, call.node()));
      default -> Optional.empty();
    };
  }

  private Optional<Handler> lower(Closure closure) {
    SyntaxNode node = closure.node();
    return new Lowering(new OuterNames(closure, assertionFiles))
        .handler()
        .map(code -> new Handler(node.span(), node.text(), code, STUB_WORDS));
  }

  /** A symbol sends all the step's arguments to the world's method of that name. */
  private static Handler sending(String method, SyntaxNode registration) {
    List<Code> all = List.of(new Code.Syntax("*", List.of(new Code.Local(0))));
    return new Handler(
        registration.span(),
        ":" + method,
        new Code.Lambda(Set.of(), all, List.of(new Code.Call(new Code.Name(method, ""), all))),
        STUB_WORDS);
  }
}
