package dev.cukecheck.cli;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.runs.CrosscheckReport;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cukecheck crosscheck}. */
@Command(
    name = "crosscheck",
    description = "Lists where the analyzer and a real run of the suite disagree.",
    abbreviateSynopsis = true,
    sortOptions = false)
final class CrosscheckCommand extends Subcommand {
  enum Format {
    TEXT,
    JSON
  }

  @Parameters(index = "0", paramLabel = "ROOT", description = "The suite's folder.")
  Path root = Path.of(".");

  @Parameters(
      index = "1",
      paramLabel = "STREAM",
      description = "The Messages (NDJSON) of a real run.")
  Path stream = Path.of("");

  @Mixin SuiteOptions options = new SuiteOptions();

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
  Format format = Format.TEXT;

  @Override
  public Integer call() {
    CrosscheckReport report;
    try (AnalysisSession session = options.open(root)) {
      report = session.crosscheck(stream);
    }
    console().out().print(format == Format.JSON ? report.json() : report.text(console().colour()));
    report.warnings().forEach(console()::warn);
    return report.disagreements() == 0 ? Exit.PASSED : Exit.FINDINGS;
  }
}
