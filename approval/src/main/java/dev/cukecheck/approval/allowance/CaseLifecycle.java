package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.WorkingStream;

/** Test cases that are created and run although the reference aborts before it creates any. */
final class CaseLifecycle implements Allowance {
  @Override
  public String name() {
    return "case-lifecycle";
  }

  @Override
  public void normalize(WorkingStream actual, WorkingStream expected) {
    if (expected.ofType("testCase").isEmpty()) {
      actual.remove(
          message ->
              message.is("testCase", "testCaseStarted", "suggestion")
                  || message.original().has("testCaseStartedId"));
    }
  }
}
