package dev.cukecheck.plugin;

import java.util.List;

/**
 * How a command ended.
 *
 * @param lines what it printed
 * @param message for the build to fail with, unless it passed
 */
public record Outcome(Status status, List<String> lines, String message) {
  /** Only findings may be let through: a build that could not be checked always fails. */
  public enum Status {
    PASSED,
    FINDINGS,
    CANNOT_CHECK
  }

  private static final String ERROR = "cukecheck: error: ";

  static Outcome of(int exitCode, List<String> lines, String findings) {
    return switch (exitCode) {
      case 0 -> new Outcome(Status.PASSED, lines, "");
      case 1 -> new Outcome(Status.FINDINGS, lines, findings);
      default ->
          new Outcome(
              Status.CANNOT_CHECK,
              lines,
              "cukecheck could not check: "
                  + lines.stream()
                      .filter(line -> line.startsWith(ERROR))
                      .map(line -> line.substring(ERROR.length()))
                      .findFirst()
                      .orElse("it ended with exit code " + exitCode + "; see its output above"));
    };
  }
}
