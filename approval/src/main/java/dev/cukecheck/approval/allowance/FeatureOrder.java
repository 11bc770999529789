package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.Message;
import dev.cukecheck.approval.comparison.WorkingStream;
import java.util.HashMap;
import java.util.List;

/** The order in which feature files are read, and how early they are published. */
final class FeatureOrder implements Allowance {
  @Override
  public String name() {
    return "feature-order";
  }

  @Override
  public void normalize(WorkingStream stream) {
    var lanes = new HashMap<String, List<String>>();
    for (Message each : stream.ofType("source", "gherkinDocument", "pickle")) {
      each.moveToLanes(lanes.computeIfAbsent(each.written("uri"), uri -> List.of("file " + uri)));
    }
    stream
        .ofType("parseError")
        .forEach(each -> each.moveToLanes(List.of("errors " + each.original().at("/source/uri"))));
  }
}
