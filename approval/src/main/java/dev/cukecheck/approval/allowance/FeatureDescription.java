package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.Message;
import dev.cukecheck.approval.comparison.Transcript;
import tools.jackson.databind.node.ObjectNode;

/** The description of the feature itself. */
final class FeatureDescription implements Allowance {
  @Override
  public String name() {
    return "feature-description";
  }

  @Override
  public void normalize(Transcript stream) {
    for (Message document : stream.ofType("gherkinDocument")) {
      if (document.body().path("feature") instanceof ObjectNode feature) {
        feature.remove("description");
      }
    }
  }
}
