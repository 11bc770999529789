package dev.cukecheck.analyzer.similarity;

/**
 * Two definitions, and a step text that the runner's own engine matches with both.
 *
 * @param contrived whether the text needs one pattern's wording inside the other's wildcard
 */
public record Overlap(Link link, String witness, Relation relation, boolean contrived) {
  /** How the texts that the two accept lie to each other. */
  public enum Relation {
    EQUIVALENT,
    FIRST_COVERS_SECOND,
    SECOND_COVERS_FIRST,
    /** Neither is proved to cover the other. */
    PARTIAL
  }
}
