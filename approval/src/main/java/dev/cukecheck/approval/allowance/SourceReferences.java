package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.WorkingStream;

/** Where the glue code is, which differs from language to language. */
final class SourceReferences implements Allowance {
  @Override
  public String name() {
    return "source-references";
  }

  @Override
  public void normalize(WorkingStream stream) {
    stream.removeField("sourceReference");
  }
}
