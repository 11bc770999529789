package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.WorkingStream;
import java.util.IntSummaryStatistics;
import java.util.List;

/** Step definitions, for an implementation that publishes none. */
final class UnpublishedDefinitions implements Allowance {
  private static final String ARGUMENTS = "stepMatchArgumentsLists";

  @Override
  public String name() {
    return "definitions";
  }

  @Override
  public void normalize(WorkingStream actual, WorkingStream expected) {
    if (!actual.ofType("stepDefinition").isEmpty()) {
      return;
    }
    for (String type : List.of("stepDefinition", "parameterType")) {
      if (actual.ofType(type).isEmpty()) {
        expected.remove(message -> message.is(type));
      }
    }
    var sizes = new IntSummaryStatistics();
    actual.forEachValue(ARGUMENTS, lists -> sizes.accept(lists.size()));
    boolean givesArguments = sizes.getSum() > 0;
    for (WorkingStream stream : List.of(actual, expected)) {
      stream.removeField("stepDefinitionIds");
      if (!givesArguments) {
        stream.removeField(ARGUMENTS);
      }
    }
  }
}
