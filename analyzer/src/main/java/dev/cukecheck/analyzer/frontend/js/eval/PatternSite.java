package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.value.ActiveCall;
import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.stream.Stream;

/** Finds the call that supplies a pattern, which is not the call inside a forwarding wrapper. */
final class PatternSite {
  private PatternSite() {}

  /** The outermost call that is handed the pattern. */
  static Invocation of(Value pattern, Invocation call) {
    Invocation supplier = call;
    for (ActiveCall frame : call.flow().frames()) {
      if (isHanded(pattern, frame.call())) {
        if (!frame.call().written()) {
          break;
        }
        supplier = frame.call();
      }
    }
    return supplier;
  }

  private static boolean isHanded(Value pattern, Invocation call) {
    SyntaxNode list = call.site().field("arguments");
    boolean objectWrittenOut = list != null && list.child("object") != null;
    return call.arguments().stream()
        .flatMap(
            argument ->
                objectWrittenOut && argument instanceof JsObject object
                    ? object.contents().stream()
                    : Stream.of(argument))
        .anyMatch(argument -> Patterns.sayTheSame(argument, pattern));
  }
}
