package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.Message;
import dev.cukecheck.approval.comparison.Transcript;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What messages, exception types and stack traces say, but not whether there is an error. */
final class ErrorWording implements Allowance {
  private static final String MESSAGE = "message";
  private static final String EXCEPTION = "exception";
  private static final String ANY_ERROR = "(an error)";

  @Override
  public String name() {
    return "error-wording";
  }

  @Override
  public void normalize(Transcript stream) {
    for (Message message : stream.messages()) {
      switch (message.type()) {
        case "testStepFinished" -> normalizeResult(message.body().path("testStepResult"));
        case "testRunHookFinished" -> normalizeResult(message.body().path("result"));
        case "testRunFinished", "parseError" -> keepOnlyThatItThrew(message.body());
        default -> {}
      }
    }
  }

  private static void normalizeResult(JsonNode node) {
    if (!(node instanceof ObjectNode result)) {
      return;
    }
    String status = result.path("status").asString("");
    if (status.equals("PASSED")) {
      keepOnlyThatItThrew(result);
      return;
    }
    // Some languages skip and pend by throwing, so only a failure has to say why.
    boolean explained = result.has(EXCEPTION) || !result.path(MESSAGE).asString("").isBlank();
    result.remove(List.of(MESSAGE, EXCEPTION));
    if (status.equals("FAILED") && explained) {
      result.put(MESSAGE, ANY_ERROR);
    }
  }

  private static void keepOnlyThatItThrew(ObjectNode outcome) {
    outcome.remove(MESSAGE);
    if (outcome.has(EXCEPTION)) {
      outcome.put(EXCEPTION, ANY_ERROR);
    }
  }
}
