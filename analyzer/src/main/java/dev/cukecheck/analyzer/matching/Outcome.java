package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.List;

/**
 * The definitions for a text, in order of registration.
 *
 * @param matching those that certainly match, and among which the runner does not choose by design
 * @param possible those that might run: their patterns are partial or broken, the match timed out,
 *     or the runner's choice is not known
 * @param shadowed those that match, but lose to another
 * @param wrongKeyword those that match, but are for steps of another keyword
 */
public record Outcome(
    List<StepDefinition> matching,
    List<StepDefinition> possible,
    List<StepDefinition> shadowed,
    List<StepDefinition> wrongKeyword) {
  public Outcome {
    matching = List.copyOf(matching);
    possible = List.copyOf(possible);
    shadowed = List.copyOf(shadowed);
    wrongKeyword = List.copyOf(wrongKeyword);
  }

  public Outcome(List<StepDefinition> matching, List<StepDefinition> possible) {
    this(matching, possible, List.of(), List.of());
  }

  /** Whether no definition that was read could run. */
  public boolean isEmpty() {
    return matching.isEmpty() && possible.isEmpty();
  }
}
