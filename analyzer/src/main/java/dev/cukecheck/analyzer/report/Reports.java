package dev.cukecheck.analyzer.report;

import dev.cukecheck.analyzer.config.Configuration;
import dev.cukecheck.analyzer.config.Reporter;
import dev.cukecheck.analyzer.gate.Comparison;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.diagnostics.AtomicFile;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.TerminalText;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Gives the reports that the configuration asks for. */
public final class Reports {
  private final Verdict verdict;
  private final Configuration configuration;
  private final PrintWriter err;

  private Reports(Verdict verdict, Configuration configuration, PrintWriter err) {
    this.verdict = verdict;
    this.configuration = configuration;
    this.err = err;
  }

  /**
   * Refuses an output folder in which the JSON report would replace one of the run's own inputs.
   */
  public static void requireRoom(Configuration configuration, Comparison comparison) {
    Path report = file(configuration, "json").toAbsolutePath().normalize();
    Stream.concat(
            configuration.source().map(Path::of).stream(), Stream.ofNullable(comparison.baseline()))
        .filter(
            input ->
                configuration.root().resolve(input).toAbsolutePath().normalize().equals(report))
        .findFirst()
        .ifPresent(
            input -> {
              throw new CannotCheckException(
                  "the JSON report would replace "
                      + input
                      + "; rename that file, or choose another output folder");
            });
  }

  /** Reports go to {@code out} or to files; {@code err} is told where those files are. */
  public static void write(
      Verdict verdict,
      Configuration configuration,
      PrintWriter out,
      PrintWriter err,
      boolean colour) {
    var reports = new Reports(verdict, configuration, err);
    for (Reporter reporter : configuration.reporters()) {
      reports.write(reporter, out, colour);
      out.flush();
    }
    if (!configuration.reporters().contains(Reporter.TERMINAL)) {
      err.println("cukecheck: " + new Summary(verdict).conclusion());
    }
  }

  private void write(Reporter reporter, PrintWriter out, boolean colour) {
    boolean withMetrics = !configuration.noMetrics();
    switch (reporter) {
      case TERMINAL -> TerminalReport.print(verdict, out, colour);
      case CONCISE -> ConciseReport.print(verdict, out);
      case JSONL -> new JsonReport(verdict, withMetrics).printLines(out);
      case GITHUB -> new CiReports(verdict).printAnnotations(out);
      case JSON -> save("json", new JsonReport(verdict, withMetrics)::write);
      case HTML -> save("html", file -> new HtmlReport(verdict, file).write());
      case SARIF -> save("sarif", file -> file.write(new CiReports(verdict).sarif()));
      case GITLAB -> save("gitlab.json", file -> file.write(new CiReports(verdict).codeQuality()));
      case JUNIT -> save("junit.xml", file -> file.write(JUnitReport.render(verdict)));
      case MARKDOWN -> save("md", file -> file.write(MarkdownReport.render(verdict)));
    }
  }

  private void save(String extension, AtomicFile.Content content) {
    Path file = file(configuration, extension);
    AtomicFile.write(file, content);
    err.println("cukecheck: wrote " + TerminalText.line(file.normalize().toString()));
  }

  private static Path file(Configuration configuration, String extension) {
    return configuration.root().resolve(configuration.output()).resolve("cukecheck." + extension);
  }
}
