package dev.cukecheck.analyzer.source;

/** A file or folder that discovery passed over. Nothing below a skipped folder is listed. */
public record Skipped(String path, Reason reason) {

  /** Why an entry is left out. */
  public enum Reason {
    EXCLUDED("matches `exclude`"),
    IGNORED_FOR_ANALYSIS("is named in an ignore file"),
    IGNORED_BY_GIT("is ignored by Git"),
    BUILT_IN("is excluded by default"),
    HIDDEN("is hidden"),
    SYMBOLIC_LINK("is a symbolic link"),
    LINK_OUT_OF_ROOT("is a link that leads out of the root"),
    BROKEN_LINK("is a link to nothing"),
    SPECIAL_FILE("is not a regular file");

    private final String clause;

    Reason(String clause) {
      this.clause = clause;
    }
  }

  /** Whether the user told the analyzer, rather than some other tool, to leave it out. */
  public boolean isDeliberate() {
    return reason == Reason.EXCLUDED || reason == Reason.IGNORED_FOR_ANALYSIS;
  }

  /** What brings it back, as a sentence. */
  public String remedy() {
    return switch (reason) {
      case EXCLUDED -> "Take it out of `exclude`.";
      case IGNORED_FOR_ANALYSIS, IGNORED_BY_GIT -> "Add `!/" + path + "` to .cukecheckignore.";
      case BUILT_IN -> "Pass --no-default-excludes.";
      case HIDDEN -> "Pass --include-hidden.";
      case LINK_OUT_OF_ROOT -> "Analyze a folder that holds its target too.";
      case BROKEN_LINK -> "Mend or remove the link.";
      case SYMBOLIC_LINK, SPECIAL_FILE -> "Replace it with a regular file or folder.";
    };
  }

  /** A clause such as "dist is ignored by Git". */
  public String describe() {
    return path + " " + reason.clause;
  }
}
