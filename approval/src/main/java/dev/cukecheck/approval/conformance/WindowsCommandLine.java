package dev.cukecheck.approval.conformance;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Windows gives a program one line of text, which the program splits. The JDK only puts quotes
 * around blanks: it would lose the quotes in an argument, and let cmd.exe obey its {@code &}.
 */
final class WindowsCommandLine {
  private static final String VARIABLE = "CUKECHECK_COMMAND";

  private WindowsCommandLine() {}

  /** The words for a {@link ProcessBuilder}. A batch file also needs a variable, which is added. */
  static List<String> of(Path program, List<String> arguments, Map<String, String> environment) {
    if (!program.toString().matches("(?i).*\\.(?:bat|cmd)")) {
      return Stream.concat(
              Stream.of(program.toString()), arguments.stream().map(one -> quoted(one, "\\\\\"")))
          .toList();
    }
    if (arguments.stream().anyMatch(one -> one.contains("\n") || one.contains("\r"))) {
      throw new CannotCheckException(
          "cannot run " + program + ": a batch file takes no argument with a line break");
    }
    // cmd.exe expands variables once, so a percent sign that comes out of one stays as it is.
    environment.put(
        VARIABLE,
        Stream.concat(Stream.of(program.normalize().toString()), arguments.stream())
            .map(one -> quoted(one, "\"\""))
            .collect(joining(" ")));
    String shell =
        System.getenv().getOrDefault("SystemRoot", "C:\\Windows") + "\\System32\\cmd.exe";
    return List.of(shell, "/d", "/v:off", "/s", "/c", "\"%" + VARIABLE + "%\"");
  }

  /** Backslashes count double before a quote, the closing one too. */
  private static String quoted(String argument, String quoteReplacement) {
    return argument.matches("[\\w./:@+\\\\-]+")
        ? argument
        : '"'
            + argument.replaceAll("(\\\\++)(?=\"|\\z)", "$1$1").replaceAll("\"", quoteReplacement)
            + '"';
  }
}
