package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.Code;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.Handler.StubWords;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Recognizes handlers that do nothing yet. All of them look alike, and none is a copy. */
record Stubs(StubWords words) {
  private static final Pattern MARKER =
      Pattern.compile("pending|todo|not(yet)?implemented|unimplemented|unsupportedoperation");

  /** Whole names only, as {@code addTodo} and {@code listPendingOrders} do real work. */
  private static final Pattern STUB_FUNCTION =
      Pattern.compile("(mark(as)?|throw|step)?(" + MARKER + ")(yet|step)?");

  /** Whether the handler is empty, or says that it is still to be written. */
  static boolean isStub(Handler handler) {
    return new Stubs(handler.stubWords()).isStub(handler.code().body());
  }

  /**
   * Whether all that the handler does is to throw, to print a fixed text or to check a constant.
   */
  static boolean isPlaceholder(Handler handler) {
    return handler.code().body().stream().allMatch(new Stubs(handler.stubWords())::doesNoWork);
  }

  private boolean doesNoWork(Code statement) {
    return switch (statement) {
      case Code.Control(Code.Control.Kind kind, List<Code> parts) ->
          kind == Code.Control.Kind.THROW
              || (kind == Code.Control.Kind.RETURN && parts.stream().allMatch(this::doesNoWork));
      case Code.Assertion assertion -> assertion.subject() instanceof Code.Literal;
      case Code.Call(Code callee, List<Code> arguments)
          when words.printing().contains(label(callee)) ->
          arguments.stream().allMatch(Code.Literal.class::isInstance);
      case Code.Call(Code callee, List<Code> arguments) when label(callee).startsWith("assert") ->
          !arguments.isEmpty()
              && arguments.getFirst() instanceof Code.Literal(Code.Literal.Type type, String _)
              && type == Code.Literal.Type.OTHER
              && arguments.stream().allMatch(Code.Literal.class::isInstance);
      default -> statement instanceof Code.Literal || isStubStatement(statement);
    };
  }

  private boolean isStub(List<Code> statements) {
    return statements.isEmpty() || (statements.size() == 1 && isStubStatement(statements.get(0)));
  }

  private boolean isStubStatement(Code statement) {
    return switch (statement) {
      case Code.Control control when control.kind() == Code.Control.Kind.RETURN ->
          isStub(control.parts());
      case Code.Control control when control.kind() == Code.Control.Kind.THROW ->
          mentionsMarker(control);
      case Code.Syntax syntax when syntax.kind().equals("await") -> isStub(syntax.parts());
      case Code.Literal literal ->
          words.nothing().contains(literal.value()) || mentionsMarker(literal);
      case Code.Name name ->
          STUB_FUNCTION.matcher(label(name)).matches() || words.skipping().contains(label(name));
      case Code.Call call -> isStubCall(call);
      default -> false;
    };
  }

  // A marker among the arguments of just any call is data: `setStatus('pending')` is no stub.
  private boolean isStubCall(Code.Call call) {
    String callee = label(call.callee());
    Stream<Code> arguments = call.arguments().stream();
    // A local is the callback that ends the step.
    if (call.callee() instanceof Code.Local) {
      return arguments.allMatch(value -> value instanceof Code.Literal && isStubStatement(value));
    }
    return STUB_FUNCTION.matcher(callee).matches()
        || (words.printing().contains(callee) && mentionsMarker(call))
        || (words.skipping().contains(callee)
            && arguments.allMatch(Code.Literal.class::isInstance));
  }

  private static boolean mentionsMarker(Code code) {
    return code.flattened().stream().anyMatch(part -> MARKER.matcher(label(part)).find());
  }

  private static String label(Code code) {
    return Wording.letters(HandlerTerms.textOf(code));
  }
}
