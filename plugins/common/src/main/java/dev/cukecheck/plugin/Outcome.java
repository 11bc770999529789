package dev.cukecheck.plugin;

import java.util.List;
import java.util.regex.Pattern;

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

  /** A JVM that cannot start, or dies, may exit with the same code as findings do. */
  private static final Pattern JVM_FAILURE =
      Pattern.compile(
          "Error occurred during initialization|Error: Could not (?:create|find)"
              + "|# There is insufficient memory|# A fatal error|Exception in thread \"main\"");

  static Outcome of(int exitCode, List<String> lines, String findings) {
    if (exitCode == 0) {
      return new Outcome(Status.PASSED, lines, "");
    }
    if (exitCode == 1 && lines.stream().noneMatch(line -> JVM_FAILURE.matcher(line).lookingAt())) {
      return new Outcome(Status.FINDINGS, lines, findings);
    }
    String cause =
        lines.stream()
            .filter(line -> line.startsWith(ERROR))
            .map(line -> line.substring(ERROR.length()))
            .findFirst()
            .orElse("it ended with exit code " + exitCode + "; see its output above");
    return new Outcome(Status.CANNOT_CHECK, lines, "cukecheck could not check: " + cause);
  }
}
