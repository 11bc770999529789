package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.Message;
import dev.cukecheck.approval.comparison.WorkingStream;
import java.util.List;
import java.util.Set;

/** Everything that is decided once code runs, for an implementation that runs none. */
final class StaticAnalysis implements Allowance {
  private static final String[] EXECUTION = {
    "testRunHookStarted",
    "testRunHookFinished",
    "testCaseStarted",
    "testCaseFinished",
    "testStepStarted",
    "testStepFinished",
    "attachment",
    "externalAttachment",
    "suggestion",
    "testRunFinished"
  };

  @Override
  public String name() {
    return "static";
  }

  @Override
  public void normalize(WorkingStream actual, WorkingStream expected) {
    if (expected.ofType("testCase").isEmpty()) {
      actual.remove(message -> message.is("testCase"));
    }
    for (WorkingStream stream : List.of(actual, expected)) {
      stream.remove(message -> message.is(EXECUTION));
      stream.ofType("testCase").forEach(Message::forgiveOrder);
    }
  }

  /** Where a definition stands is known without running it, so it is compared. */
  @Override
  public Set<String> replaces() {
    return Set.of("source-references");
  }

  @Override
  public boolean isSuggested() {
    return false;
  }
}
