package dev.cukecheck.cli;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.runs.dryrun.DryRun;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.OutputKind;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cukecheck dry-run}. */
@Command(
    name = "dry-run",
    description = "Writes the Messages stream of a dry run, without running any code.",
    abbreviateSynopsis = true,
    sortOptions = false)
final class DryRunCommand extends Subcommand {
  private static final OutputKind OUTPUT =
      new OutputKind("an earlier dry run", "^\\{\"meta\":[^\\n]*?\"name\":\"cukecheck\"");

  @Parameters(paramLabel = "ROOT", arity = "0..1", description = "The folder. Default: this one.")
  Path root = Path.of(".");

  @Mixin SuiteOptions options = new SuiteOptions();

  @Option(
      names = "--tags",
      paramLabel = "EXPR",
      description = "Make test cases only of these scenarios.")
  String tags = "";

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Write here, and not to standard output.")
  @Nullable Path output;

  @Override
  public Integer call() {
    DryRun run;
    try (AnalysisSession session = options.open(root)) {
      run = session.dryRun(tags);
    } catch (CannotCheckException e) {
      // An earlier stream might be taken for this run's.
      if (output != null) {
        OUTPUT.discard(output);
      }
      throw e;
    }
    if (output == null) {
      run.write(console().out());
    } else {
      OUTPUT.write(output, run::write);
    }
    run.warnings().forEach(console()::warn);
    return run.succeeded() ? Exit.PASSED : Exit.FINDINGS;
  }
}
