package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.WorkingStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An empty string or list, in place of a field that is left out. */
final class EmptyFields implements Allowance {
  @Override
  public String name() {
    return "empty-fields";
  }

  @Override
  public void normalize(WorkingStream stream) {
    stream.editAll(EmptyFields::removeEmptyFields);
  }

  private static void removeEmptyFields(JsonNode node) {
    if (node instanceof ObjectNode object) {
      object.removeIf(
          value ->
              value.isString() ? value.asString().isEmpty() : value.isArray() && value.isEmpty());
    }
    node.forEach(EmptyFields::removeEmptyFields);
  }
}
