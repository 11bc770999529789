package dev.cukecheck.cli;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.config.Flags;
import dev.cukecheck.analyzer.gate.Comparison;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.report.ReportConsole;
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
    try (AnalysisSession session =
        suite.open(root, reportFlags(gate.flags()).toggle("noMetrics", noMetrics))) {
      if (printConfig) {
        console().out().print(session.describeConfiguration());
        return Exit.PASSED;
      }
      return analyze(session, comparison);
    }
  }

  private int analyze(AnalysisSession session, Comparison comparison) {
    session.requireRoomForReports();
    if (messages != null) {
      session.useDefinitionsOf(messages);
    }
    explain(session);
    Verdict verdict = session.judge(comparison);
    Console console = console();
    session.render(
        verdict, new ReportConsole(console.out(), console.err(), console.colour(), showAll));
    return switch (verdict.outcome()) {
      case PASSED, NOTHING_CHECKED -> Exit.PASSED;
      case FAILED -> Exit.FINDINGS;
      case CANNOT_CHECK -> Exit.CANNOT_CHECK;
    };
  }

  Flags reportFlags(Flags flags) {
    return flags.list("reporters", "--reporters", reporters).value("output", "--output", output);
  }

  private void explain(AnalysisSession session) {
    if (explainDiscovery) {
      session.describeDiscovery(console().err());
    }
    if (fingerprints != null) {
      session.writeFingerprints(fingerprints);
    }
    if (pairs != null) {
      session.writePairs(pairs);
    }
  }
}
