package dev.cukecheck.cli;

import dev.cukecheck.analyzer.config.Configuration;
import dev.cukecheck.analyzer.config.Flags;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.gate.Comparison;
import dev.cukecheck.analyzer.gate.Gate;
import dev.cukecheck.analyzer.gate.Scan;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.report.Explanations;
import dev.cukecheck.analyzer.report.ReportConsole;
import dev.cukecheck.analyzer.report.Reports;
import dev.cukecheck.analyzer.report.Traces;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "analyze",
    aliases = "check",
    description = "Finds duplicate, ambiguous, unused and undefined steps, and gates CI on them.",
    abbreviateSynopsis = true,
    sortOptions = false,
    footer = "%nRelative paths start at ROOT. Exit codes: 0 passed, 1 findings, 2 could not check.")
final class AnalyzeCommand extends Subcommand {
  @Parameters(paramLabel = "ROOT", arity = "0..1", description = "The folder. Default: this one.")
  Path root = Path.of(".");

  @Mixin SuiteOptions suite = new SuiteOptions();

  @Option(
      names = "--messages",
      paramLabel = "STREAM",
      description = "Take the definitions from the Messages of a real run.")
  @Nullable Path messages;

  @Mixin GateOptions gate = new GateOptions();

  @Option(
      names = "--reporters",
      paramLabel = "NAMES",
      description =
          "Any of terminal (default), concise, json, jsonl, html, sarif, github, gitlab, junit, markdown.")
  List<String> reporters = new ArrayList<>();

  @Option(
      names = "--output",
      paramLabel = "DIR",
      description = "The folder for reports. Default: reports/cukecheck.")
  @Nullable String output;

  @Option(names = "--show-all", description = "Let the terminal report run past 200 lines.")
  boolean showAll;

  @Option(names = "--no-metrics", description = "Leave timings out of the reports.")
  boolean noMetrics;

  @Option(names = "--explain-discovery", description = "List scopes and files on standard error.")
  boolean explainDiscovery;

  @Option(names = "--print-config", description = "Print the merged configuration, and stop.")
  boolean printConfig;

  @Option(
      names = "--emit-fingerprints",
      paramLabel = "FILE",
      description = "Write a JSON line for each definition.")
  @Nullable Path fingerprints;

  @Option(
      names = "--emit-pairs",
      paramLabel = "FILE",
      description = "Write a JSON line for each pair that a rule links.")
  @Nullable Path pairs;

  @Override
  public Integer call() {
    Comparison comparison = gate.comparison();
    Configuration configuration =
        suite.configuration(root, reportFlags(gate.flags()).toggle("noMetrics", noMetrics));
    Reports.requireRoom(configuration);
    Console console = console();
    if (printConfig) {
      console.out().print(Explanations.configuration(configuration));
      return Exit.PASSED;
    }

    Settings settings = configuration.settings();
    Scan scan =
        messages == null
            ? Scan.of(root, settings)
            : Scan.ofRun(root, settings, messages, comparison);
    explain(scan, configuration);
    Verdict verdict = Gate.judge(scan, configuration, comparison);
    Reports.write(
        verdict,
        configuration,
        new ReportConsole(console.out(), console.err(), console.colour(), showAll));
    return switch (verdict.outcome()) {
      case PASSED, NOTHING_CHECKED -> Exit.PASSED;
      case FAILED -> Exit.FINDINGS;
      case CANNOT_CHECK -> Exit.CANNOT_CHECK;
    };
  }

  Flags reportFlags(Flags flags) {
    return flags.list("reporters", "--reporters", reporters).value("output", "--output", output);
  }

  private void explain(Scan scan, Configuration configuration) {
    if (explainDiscovery) {
      Explanations.printDiscovery(scan, configuration, console().err());
    }
    if (fingerprints != null) {
      Traces.writeFingerprints(scan, root.resolve(fingerprints));
    }
    if (pairs != null) {
      Traces.writePairs(scan, root.resolve(pairs));
    }
  }
}
