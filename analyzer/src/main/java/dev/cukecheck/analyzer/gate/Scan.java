package dev.cukecheck.analyzer.gate;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.rules.Analysis;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Suite;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;

/**
 * The analysis of one version of the root, with its files and the time that each stage took.
 *
 * @param analyzer reads and matches another version in the same session, and runs no rule
 */
public record Scan(
    Workspace workspace, Analysis analysis, Timings timings, Function<Workspace, Scan> analyzer) {

  /** Wall-clock times. */
  public record Timings(Duration discovery, Duration parsing, Duration analysis) {}

  public Suite suite() {
    return analysis.suite();
  }

  public boolean isIncomplete() {
    return !analysis.gaps().isEmpty() || !suite().errors().isEmpty();
  }

  /** A file's text, if it can be read; where that matters, the analysis has already said so. */
  public Optional<String> text(String path) {
    try {
      // Gherkin has its own ways to declare an encoding and to end a line.
      return Optional.of(
          suite().features().containsKey(path)
              ? workspace.featureText(path).lines().collect(joining("\n"))
              : workspace.text(path));
    } catch (CannotCheckException _) {
      return Optional.empty();
    }
  }
}
