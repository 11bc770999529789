package dev.cukecheck.analyzer.fix;

import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import java.util.function.Consumer;

/**
 * One thing to do. Its edits are worked out only when they are wanted.
 *
 * @param title in the imperative
 * @param faults those that it mends
 * @param changes the definitions that it deletes or rewords
 * @param needs those that must stay as they are
 * @param planner adds its edits, or throws a {@link Refusal}
 */
record Repair(
    String rule,
    boolean safe,
    String title,
    Span place,
    List<Fault> faults,
    List<StepDefinition> changes,
    List<StepDefinition> needs,
    Consumer<Plan> planner) {

  /** Names it in the next round, when lines have moved. */
  String key() {
    return place.path() + "\n" + title;
  }
}
