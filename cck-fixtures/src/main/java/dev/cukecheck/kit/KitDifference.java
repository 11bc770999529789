package dev.cukecheck.kit;

/** One way in which a copy or a revision of the kit differs from a manifest. */
public record KitDifference(Kind kind, String subject) {

  /** What happened to the file or the sample. */
  public enum Kind {
    ADDED_SAMPLE("added sample"),
    REMOVED_SAMPLE("missing sample"),
    ADDED_FILE("added file"),
    REMOVED_FILE("missing file"),
    CHANGED_FILE("changed file"),
    CHANGED_LINE_ENDS("line ends changed to CRLF");

    private final String label;

    Kind(String label) {
      this.label = label;
    }
  }

  @Override
  public String toString() {
    return kind.label + ": " + subject;
  }
}
