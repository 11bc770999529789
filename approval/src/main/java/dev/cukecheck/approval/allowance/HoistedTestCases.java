package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.Message;
import dev.cukecheck.approval.comparison.WorkingStream;

/** Whether test cases are published all at once, or each just before it runs. */
final class HoistedTestCases implements Allowance {
  @Override
  public String name() {
    return "hoisted-test-cases";
  }

  @Override
  public void normalize(WorkingStream stream) {
    stream.ofType("testCase").forEach(Message::forgiveOrder);
  }
}
