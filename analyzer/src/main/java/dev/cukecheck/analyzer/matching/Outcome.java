package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.List;

/**
 * The definitions for a text, in order of registration.
 *
 * @param matching those that certainly match
 * @param possible those that might: their patterns are partial or broken, or the match timed out
 */
public record Outcome(List<StepDefinition> matching, List<StepDefinition> possible) {

  public Outcome {
    matching = List.copyOf(matching);
    possible = List.copyOf(possible);
  }

  public boolean isEmpty() {
    return matching.isEmpty() && possible.isEmpty();
  }
}
