package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.WorkingStream;

/** The order in which feature files are read, and how early they are published. */
final class FeatureOrder implements Allowance {
  @Override
  public String name() {
    return "feature-order";
  }

  @Override
  public void normalize(WorkingStream stream) {
    stream
        .ofType("source", "gherkinDocument", "pickle")
        .forEach(each -> each.moveToLanes("file " + each.written("uri")));
    stream
        .ofType("parseError")
        .forEach(each -> each.moveToLanes("errors " + each.original().at("/source/uri")));
  }
}
