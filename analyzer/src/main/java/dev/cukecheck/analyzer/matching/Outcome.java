package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
    List<StepDefinition> wrongKeyword,
    @Nullable Refusal refusal) {
  /**
   * Why a test that states its own steps fails for one.
   *
   * @param reason the rest of a sentence that starts with the step's text
   * @param stated the step of the test that is in the way
   */
  public record Refusal(String reason, @Nullable StepDefinition stated) {}

  public static final Outcome NONE = new Outcome(List.of(), List.of());

  public Outcome {
    matching = List.copyOf(matching);
    possible = List.copyOf(possible);
    shadowed = List.copyOf(shadowed);
    wrongKeyword = List.copyOf(wrongKeyword);
  }

  public Outcome(List<StepDefinition> matching, List<StepDefinition> possible) {
    this(matching, possible, List.of(), List.of(), null);
  }

  static Outcome refused(String reason, @Nullable StepDefinition stated) {
    return new Outcome(List.of(), List.of(), List.of(), List.of(), new Refusal(reason, stated));
  }

  /** Whether no definition that was read could run. */
  public boolean isEmpty() {
    return matching.isEmpty() && possible.isEmpty();
  }
}
