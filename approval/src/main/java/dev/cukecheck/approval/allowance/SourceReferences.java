package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.Transcript;

/** Where the glue code is, which differs from language to language. */
final class SourceReferences implements Allowance {
  @Override
  public String name() {
    return "source-references";
  }

  @Override
  public void normalize(Transcript stream) {
    stream.removeField("sourceReference");
  }
}
