package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.WorkingStream;

/** Suggestions altogether, for an implementation that emits none. */
final class Suggestions implements Allowance {
  @Override
  public String name() {
    return "suggestions";
  }

  @Override
  public void normalize(WorkingStream stream) {
    stream.remove(message -> message.is("suggestion"));
  }
}
