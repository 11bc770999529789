package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.StepDefinition;

/**
 * Two definitions, and a step text that the runner's own engine matches with both.
 *
 * @param contrived whether the text needs one pattern's wording inside the other's wildcard
 */
public record Overlap(
    StepDefinition first,
    StepDefinition second,
    String witness,
    Relation relation,
    boolean contrived) {
  /** How the texts that the two accept lie to each other. */
  public enum Relation {
    EQUIVALENT,
    FIRST_COVERS_SECOND,
    SECOND_COVERS_FIRST,
    /** Neither is proved to cover the other. */
    PARTIAL
  }
}
