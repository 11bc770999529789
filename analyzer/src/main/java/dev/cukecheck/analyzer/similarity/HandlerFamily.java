package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.List;

/**
 * Definitions whose handlers are equal.
 *
 * @param members in order of place, unless there is a sign of a mistake: then the one that looks
 *     wrong is first, and the one whose code it has is second
 */
public record HandlerFamily(List<StepDefinition> members, Mistake mistake) {
  /** Why a handler may have been pasted and never adapted. */
  public enum Mistake {
    NONE,
    /** The two patterns read as opposites. */
    OPPOSITE_WORDING,
    /**
     * Where the patterns differ, the code names what the second says, and not what the first does.
     */
    CODE_NAMES_THE_OTHER
  }
}
