package dev.cukecheck.cli;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.config.Flags;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine;

/**
 * Deletes the reports that a failed {@code analyze} would have replaced: they might say "passed".
 */
final class OldReports {
  private OldReports() {}

  /** Reads the arguments again, past any mistake in them, for the folder and the reporters. */
  static void discard(String[] args, Console console) {
    if (!Commands.neededFor(args).equals(List.of(AnalyzeCommand.class))) {
      return;
    }
    var command = new AnalyzeCommand();
    var parser = new CommandLine(command).setExpandAtFiles(false);
    parser.getCommandSpec().parser().collectErrors(true);
    parser.parseArgs(Arrays.copyOfRange(args, 1, args.length));
    try {
      AnalysisSession.discardReports(
          command.root,
          command.suite.config,
          command.reportFlags(new Flags()),
          command.output == null ? null : Path.of(command.output));
    } catch (InvalidPathException _) {
      // No report can lie there.
    } catch (CannotCheckException e) {
      console.fail("an earlier report is left: " + e.getMessage());
    }
  }
}
