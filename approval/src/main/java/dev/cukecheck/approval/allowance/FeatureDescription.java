package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.WorkingStream;
import tools.jackson.databind.node.ObjectNode;

/** The description of the feature itself. */
final class FeatureDescription implements Allowance {
  @Override
  public String name() {
    return "feature-description";
  }

  @Override
  public void normalize(WorkingStream stream) {
    stream.edit(
        "gherkinDocument",
        document -> {
          if (document.path("feature") instanceof ObjectNode feature) {
            feature.remove("description");
          }
        });
  }
}
