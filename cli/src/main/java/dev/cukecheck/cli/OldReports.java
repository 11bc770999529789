package dev.cukecheck.cli;

import dev.cukecheck.analyzer.config.Flags;
import dev.cukecheck.analyzer.config.Reporter;
import dev.cukecheck.analyzer.report.Reports;
import dev.cukecheck.diagnostics.CannotCheckException;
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
      if (command.output != null) {
        Reports.discard(command.root.resolve(command.output), reporters(command));
      }
    } catch (CannotCheckException e) {
      console.fail("an earlier report is left: " + e.getMessage());
    }
  }

  /** All of them, where a mistake hides which were meant. */
  private static List<Reporter> reporters(AnalyzeCommand command) {
    var suite = new SuiteOptions();
    suite.config = command.suite.config;
    try {
      return suite.configuration(command.root, command.reportFlags(new Flags())).reporters();
    } catch (CannotCheckException _) {
      return List.of(Reporter.values());
    }
  }
}
