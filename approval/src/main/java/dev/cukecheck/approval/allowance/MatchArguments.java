package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.WorkingStream;

/** The groups that a pattern captured, for a matcher that reports no offsets. */
final class MatchArguments implements Allowance {
  @Override
  public String name() {
    return "match-arguments";
  }

  @Override
  public void normalize(WorkingStream stream) {
    stream.removeField("stepMatchArgumentsLists");
  }
}
