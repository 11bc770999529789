package dev.cukecheck.approval.comparison;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import org.jspecify.annotations.Nullable;

/**
 * One place where the actual stream departs from the expected one.
 *
 * @param path the JSON path within the envelope
 * @param subject the scenario and step that it concerns; may be empty
 * @param coveredBy an allowance, not in use, that would forgive it
 */
public record StreamDifference(
    Kind kind,
    String path,
    String subject,
    Side actual,
    Side expected,
    @JsonSetter(nulls = Nulls.SET) @Nullable String coveredBy) {

  /** How the streams differ there. */
  public enum Kind {
    CHANGED("differs"),
    MISSING("is missing"),
    UNEXPECTED("is unexpected"),
    OUT_OF_ORDER("is out of order");

    private final String predicate;

    Kind(String predicate) {
      this.predicate = predicate;
    }
  }

  /**
   * What one stream has there.
   *
   * @param line the envelope's line in the raw file, or null where it has no such envelope
   * @param value null where it has nothing at that path
   */
  public record Side(
      @JsonSetter(nulls = Nulls.SET) @Nullable Integer line,
      @JsonSetter(nulls = Nulls.SET) @Nullable String value) {}

  /** The path, what is wrong with it, and what it concerns. */
  public String headline() {
    return path + " " + kind.predicate + (subject.isEmpty() ? "" : " (" + subject + ")");
  }

  public Place place() {
    // A surplus item is numbered in the actual list, and another item may have that number in the
    // expected one.
    boolean surplusItem = kind == Kind.UNEXPECTED && path.endsWith("]");
    return new Place(surplusItem ? path + "+" : path, actual.line(), expected.line());
  }

  public StreamDifference withCoveredBy(String allowance) {
    return new StreamDifference(kind, path, subject, actual, expected, allowance);
  }
}
