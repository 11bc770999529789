package dev.cukecheck.schema;

/**
 * One place where an envelope does not fit its schema.
 *
 * @param path the JSON path of the value that is wrong, missing or not allowed
 */
public record Violation(String path, String message, Kind kind) {
  /** What is wrong there. */
  public enum Kind {
    UNKNOWN_PROPERTY,
    /** A plain value where an object or a list belongs, or the other way round. */
    WRONG_STRUCTURE,
    /** A text that is none of those that an enumeration lists. */
    UNKNOWN_CONSTANT,
    OTHER
  }

  /** Whether the property is merely unknown, which leaves the rest usable. */
  public boolean surplus() {
    return kind == Kind.UNKNOWN_PROPERTY;
  }

  /** Whether a result has a status that is none of the seven, which no version has changed. */
  boolean isUnknownStatus() {
    return kind == Kind.UNKNOWN_CONSTANT && path.endsWith(".status");
  }
}
