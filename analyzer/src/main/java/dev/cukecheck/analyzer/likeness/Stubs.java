package dev.cukecheck.analyzer.likeness;

import dev.cukecheck.analyzer.suite.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Recognizes handlers that do nothing yet. All of them look alike, and none is a copy. */
public final class Stubs {
  private static final List<String> MARKERS = List.of("pending", "todo", "notimplemented");
  private static final Set<String> NOTHING = Set.of("null", "nil", "undefined", "skipped");
  private static final Set<String> SKIPS = Set.of("skip", "skipthisscenario");
  private static final Set<String> REPORTS =
      Set.of("log", "warn", "puts", "println", "fail", "reject");

  private Stubs() {}

  public static boolean isStub(Code.Lambda handler) {
    return isStub(handler.body());
  }

  private static boolean isStub(List<Code> statements) {
    return statements.isEmpty() || (statements.size() == 1 && isStubStatement(statements.get(0)));
  }

  private static boolean isStubStatement(Code statement) {
    return switch (statement) {
      case Code.Control control when control.kind() == Code.Control.Kind.RETURN ->
          isStub(control.parts());
      case Code.Control control when control.kind() == Code.Control.Kind.THROW ->
          mentionsMarker(control);
      case Code.Syntax syntax when syntax.kind().equals("await") -> isStub(syntax.parts());
      case Code.Literal literal -> NOTHING.contains(literal.value()) || mentionsMarker(literal);
      case Code.Name name -> MARKERS.contains(label(name));
      case Code.Call call -> isStubCall(call);
      default -> false;
    };
  }

  // A marker among the arguments of just any call is data: `setStatus('pending')` is no stub.
  private static boolean isStubCall(Code.Call call) {
    String callee = label(call.callee());
    boolean signalsTheEnd = call.callee() instanceof Code.Local || callee.equals("resolve");
    return MARKERS.contains(callee)
        || SKIPS.contains(callee)
        || (REPORTS.contains(callee) && mentionsMarker(call))
        || (signalsTheEnd
            && call.arguments().stream()
                .allMatch(value -> value instanceof Code.Literal && isStubStatement(value)));
  }

  private static boolean mentionsMarker(Code code) {
    var labels = new ArrayList<String>();
    code.walk(part -> labels.add(label(part)));
    return labels.stream().anyMatch(label -> MARKERS.stream().anyMatch(label::contains));
  }

  private static String label(Code code) {
    return String.join("", Wording.words(Vocabulary.textOf(code)));
  }
}
