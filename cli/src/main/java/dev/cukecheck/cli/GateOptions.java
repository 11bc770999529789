package dev.cukecheck.cli;

import dev.cukecheck.analyzer.config.Flags;
import dev.cukecheck.analyzer.gate.Comparison;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What decides the findings and the exit code of {@code analyze}. */
final class GateOptions {
  @Option(
      names = "--rule",
      paramLabel = "RULE=SEVERITY",
      description = "Set a rule to off, warning or error.")
  List<String> rules = new ArrayList<>();

  @Option(
      names = "--tags",
      paramLabel = "EXPR",
      description = "The scenarios to check, such as 'not @manual'. Default: the runner's.")
  @Nullable String tags;

  @Option(
      names = "--all-overlaps",
      description = "Also report overlaps that only a contrived step has.")
  boolean allOverlaps;

  @Option(
      names = "--threshold",
      paramLabel = "PERCENT",
      description =
          "The share of definitions that may be duplicates; makes duplicate-handler an error.")
  @Nullable Double threshold;

  @Option(names = "--baseline", paramLabel = "FILE", description = "Accept this file's findings.")
  @Nullable Path baseline;

  @Option(names = "--update-baseline", description = "Write today's findings to that file.")
  boolean updateBaseline;

  @Option(names = "--prune-baseline", description = "Remove from that file what has been fixed.")
  boolean pruneBaseline;

  @Option(
      names = "--baseline-from-ref",
      paramLabel = "REF",
      description = "Accept a Git revision's findings, and report steps broken or rebound since.")
  @Nullable String baselineRef;

  @Option(
      names = "--fail-on-new",
      paramLabel = "N",
      arity = "0..1",
      fallbackValue = "0",
      description = "Fail if more than N findings and gaps (default 0) are new, warnings included.")
  @Nullable Integer newAllowed;

  @Option(
      names = "--changed-since",
      paramLabel = "REF",
      description = "Report only what changed since the merge base with a Git revision.")
  @Nullable String changedSince;

  @Option(
      names = "--show-unconfirmed",
      description = "List the findings that a gap could make false.")
  boolean showUnconfirmed;

  @Option(names = "--require-features", description = "Exit 2 if there is no feature file.")
  boolean requireFeatures;

  @Option(
      names = "--require-definitions",
      description = "Exit 2 if there is no definition, whatever the configuration says.")
  boolean requireDefinitions;

  @Option(names = "--fail-on-incomplete", description = "Exit 2 on a gap not acknowledged.")
  boolean failOnIncomplete;

  @Option(names = "--fail-on-unparseable", description = "Exit 2 on a syntax error in a source.")
  boolean failOnUnparseable;

  @Option(
      names = "--max-candidate-comparisons",
      paramLabel = "N",
      description = "The most pairs of definitions to compare.")
  @Nullable Long maxCandidates;

  @Option(
      names = "--max-structural-class-comparisons",
      paramLabel = "N",
      description = "The most pairs to compare among handlers of one shape.")
  @Nullable Long maxStructural;

  Flags flags() {
    return new Flags()
        .rules("--rule", rules)
        .value("tags", "--tags", tags)
        .toggle("allOverlaps", allOverlaps)
        .value("threshold", "--threshold", threshold)
        .toggle("showUnconfirmed", showUnconfirmed)
        .toggle("requireFeatures", requireFeatures)
        .toggle("requireDefinitions", requireDefinitions)
        .toggle("failOnIncomplete", failOnIncomplete)
        .toggle("failOnUnparseable", failOnUnparseable)
        .value("maxCandidateComparisons", "--max-candidate-comparisons", maxCandidates)
        .value(
            "maxStructuralClassComparisons", "--max-structural-class-comparisons", maxStructural);
  }

  Comparison comparison() {
    if (updateBaseline && pruneBaseline) {
      throw new CannotCheckException("--update-baseline and --prune-baseline exclude each other");
    }
    Comparison.Edit edit = Comparison.Edit.NONE;
    if (updateBaseline || pruneBaseline) {
      edit = updateBaseline ? Comparison.Edit.UPDATE : Comparison.Edit.PRUNE;
    }
    return new Comparison(baseline, edit, baselineRef, changedSince, newAllowed);
  }
}
