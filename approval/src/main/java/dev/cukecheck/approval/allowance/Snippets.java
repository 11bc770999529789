package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.WorkingStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The code that is suggested for an undefined step, which is in the implementation's language. */
final class Snippets implements Allowance {
  @Override
  public String name() {
    return "snippets";
  }

  @Override
  public void normalize(WorkingStream stream) {
    stream.edit("suggestion", Snippets::keepOnlyThatThereIsCode);
  }

  private static void keepOnlyThatThereIsCode(ObjectNode body) {
    JsonNode snippets = body.path("snippets");
    boolean blank =
        snippets
            .valueStream()
            .anyMatch(
                each ->
                    each.path("code").asString("").isBlank()
                        || each.path("language").asString("").isBlank());
    body.put(
        "snippets",
        snippets.isEmpty() ? "none" : blank ? "one with blank code or language" : "some code");
  }
}
