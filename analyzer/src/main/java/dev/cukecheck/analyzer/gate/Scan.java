package dev.cukecheck.analyzer.gate;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.Analyzer;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.rules.Analysis;
import dev.cukecheck.analyzer.runs.StreamSuite;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Suite;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;

/** The analysis of one folder, with its files and the time that each stage took. */
public record Scan(Workspace workspace, Analysis analysis, Timings timings) {

  /** Wall-clock times. */
  public record Timings(Duration discovery, Duration parsing, Duration analysis) {}

  public static Scan of(Path root, Settings settings) {
    return of(root, settings, workspace -> Analyzer.read(workspace, settings));
  }

  /**
   * With the definitions that a real run reported.
   *
   * @param messages the run's stream, from the root or else from the working folder
   */
  public static Scan ofRun(Path root, Settings settings, Path messages, Comparison comparison) {
    if (comparison.needsHistory()) {
      throw new CannotCheckException(
          "--messages describes one revision, so it cannot be compared with another; use --baseline");
    }
    Path stream = Files.exists(root.resolve(messages)) ? root.resolve(messages) : messages;
    return of(root, settings, workspace -> StreamSuite.read(workspace, settings, stream));
  }

  private static Scan of(Path root, Settings settings, Function<Workspace, Suite> reader) {
    long start = System.nanoTime();
    Workspace workspace = Workspace.open(root, settings);
    long discovered = System.nanoTime();
    Suite suite = reader.apply(workspace);
    long parsed = System.nanoTime();
    Analysis analysis = Analyzer.analyze(suite, settings);
    return new Scan(
        workspace,
        analysis,
        new Timings(
            Duration.ofNanos(discovered - start),
            Duration.ofNanos(parsed - discovered),
            Duration.ofNanos(System.nanoTime() - parsed)));
  }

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
