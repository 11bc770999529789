package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.Code;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Recognizes handlers that do nothing yet. All of them look alike, and none is a copy. */
final class Stubs {
  private static final Pattern MARKER =
      Pattern.compile("pending|todo|not(yet)?implemented|unimplemented|unsupportedoperation");

  /** Whole names only, as {@code addTodo} and {@code listPendingOrders} do real work. */
  private static final Pattern STUB_FUNCTION =
      Pattern.compile(
          "(mark(as)?|throw|step)?(" + MARKER + ")(yet|step)?|skip|skipthisscenario|fixme");

  private static final Set<String> NOTHING = Set.of("null", "nil", "undefined", "skipped");
  private static final Set<String> REPORTS =
      Set.of("log", "warn", "puts", "println", "fail", "reject");

  private Stubs() {}

  static boolean isStub(Code.Lambda handler) {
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
      case Code.Name name -> STUB_FUNCTION.matcher(label(name)).matches();
      case Code.Call call -> isStubCall(call);
      default -> false;
    };
  }

  // A marker among the arguments of just any call is data: `setStatus('pending')` is no stub.
  private static boolean isStubCall(Code.Call call) {
    String callee = label(call.callee());
    boolean signalsTheEnd = call.callee() instanceof Code.Local || callee.equals("resolve");
    return STUB_FUNCTION.matcher(callee).matches()
        || (REPORTS.contains(callee) && mentionsMarker(call))
        || (signalsTheEnd
            && call.arguments().stream()
                .allMatch(value -> value instanceof Code.Literal && isStubStatement(value)));
  }

  private static boolean mentionsMarker(Code code) {
    return MARKER.matcher(label(code)).find()
        || code.children().stream().anyMatch(Stubs::mentionsMarker);
  }

  private static String label(Code code) {
    return String.join("", Wording.words(HandlerTerms.textOf(code)));
  }
}
