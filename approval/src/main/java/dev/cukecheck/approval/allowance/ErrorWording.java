package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.Transcript;
import tools.jackson.databind.node.ObjectNode;

/** Messages, exception types and stack traces. */
final class ErrorWording implements Allowance {
  @Override
  public String name() {
    return "error-wording";
  }

  @Override
  public void normalize(Transcript stream) {
    stream.removeField("message");
    for (ObjectNode result : stream.objectsWith("exception")) {
      if (result.path("status").asString("").equals("PASSED")) {
        // That something passed and threw is not a matter of wording.
        result.putObject("exception");
      } else {
        result.remove("exception");
      }
    }
  }
}
