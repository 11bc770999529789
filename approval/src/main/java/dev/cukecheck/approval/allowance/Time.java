package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.WorkingStream;

/** When things happened and how long they took. */
final class Time implements Allowance {
  @Override
  public String name() {
    return "time";
  }

  @Override
  public void normalize(WorkingStream stream) {
    stream.removeField("timestamp");
    stream.removeField("duration");
  }
}
