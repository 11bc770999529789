package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.WorkingStream;

/** The patterns of step definitions, where a sample's cannot be registered as they are. */
final class DefinitionPatterns implements Allowance {
  @Override
  public String name() {
    return "patterns";
  }

  @Override
  public void normalize(WorkingStream stream) {
    stream.edit("stepDefinition", definition -> definition.remove("pattern"));
  }
}
