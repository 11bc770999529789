package dev.cukecheck.approval.allowance;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.cukecheck.approval.comparison.StackTraces;
import dev.cukecheck.approval.comparison.WorkingStream;
import dev.cukecheck.kit.Purpose;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What messages, exception types and stack traces say, but not whether there is an error. */
final class ErrorTexts implements Allowance {
  private static final String MESSAGE = "message";
  private static final String EXCEPTION = "exception";
  private static final String STACK_TRACE = "stackTrace";

  /** A text that equals any other, but is shown as it is where the other stream has none. */
  private record AnyWording(@JsonValue String text) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof AnyWording;
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  @Override
  public String name() {
    return "error-wording";
  }

  @Override
  public void normalize(WorkingStream stream) {
    stream.edit("testStepFinished", body -> normalizeResult(body.path("testStepResult"), stream));
    stream.edit("testRunHookFinished", body -> normalizeResult(body.path("result"), stream));
    stream.edit("testRunFinished", ErrorTexts::keepOnlyThatItThrew);
    stream.edit("parseError", ErrorTexts::keepOnlyThatItThrew);
  }

  private static void normalizeResult(JsonNode node, WorkingStream stream) {
    if (!(node instanceof ObjectNode result)) {
      return;
    }
    String status = result.path("status").asString("");
    if (status.equals("PASSED")) {
      keepOnlyThatItThrew(result);
      return;
    }
    boolean failed = status.equals("FAILED");
    // Some languages skip and pend by throwing, so elsewhere only a failure has to say why.
    Optional<String> explanation =
        failed || stream.mustShow(Purpose.THROWN_RESULT) ? explanation(result) : Optional.empty();
    boolean showsTrace = failed && stream.mustShow(Purpose.STACK_TRACE);
    Optional<String> trace = showsTrace ? trace(result) : Optional.empty();
    result.remove(MESSAGE);
    result.remove(EXCEPTION);
    explanation.ifPresent(text -> result.putPOJO(MESSAGE, new AnyWording(text)));
    if (showsTrace) {
      ObjectNode exception = result.putObject(EXCEPTION);
      trace.ifPresent(text -> exception.putPOJO(STACK_TRACE, new AnyWording(text)));
    }
  }

  /** Before Messages had a field for it, the trace was part of the message. */
  private static Optional<String> trace(JsonNode result) {
    return texts(result, "/exception/stackTrace", "/message")
        .filter(StackTraces::hasFrame)
        .findFirst();
  }

  private static void keepOnlyThatItThrew(ObjectNode outcome) {
    if (outcome.has(EXCEPTION)) {
      explanation(outcome).ifPresent(text -> outcome.putPOJO(EXCEPTION, new AnyWording(text)));
    }
    outcome.remove(MESSAGE);
  }

  private static Optional<String> explanation(JsonNode outcome) {
    return texts(
            outcome, "/message", "/exception/message", "/exception/stackTrace", "/exception/type")
        .findFirst();
  }

  private static Stream<String> texts(JsonNode outcome, String... pointers) {
    return Stream.of(pointers)
        .map(pointer -> outcome.at(pointer).asString(""))
        .filter(text -> !text.isBlank());
  }
}
