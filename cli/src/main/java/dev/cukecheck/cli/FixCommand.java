package dev.cukecheck.cli;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.fix.Changes;
import dev.cukecheck.analyzer.fix.FixOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "fix",
    description =
        "Deletes unused and duplicate definitions, once it has proved that no step changes.",
    abbreviateSynopsis = true,
    sortOptions = false)
final class FixCommand extends EditingCommand {
  @Parameters(
      index = "1..*",
      paramLabel = "PATH",
      description = "Only fix findings in these files, folders or globs.")
  List<String> paths = new ArrayList<>();

  @Option(
      names = "--unsafe",
      description = "Also merge definitions and correct typos, which rewords steps and handlers.")
  boolean unsafe;

  @Option(
      names = "--only",
      paramLabel = "RULE",
      split = ",",
      description = "Only fix findings of this rule.")
  List<String> rules = new ArrayList<>();

  @Option(names = "--allow-dirty", description = "Delete code even if Git could not bring it back.")
  boolean allowDirty;

  @Mixin SuiteOptions options = new SuiteOptions();

  @Override
  public Integer call() {
    var chosen =
        new FixOptions(unsafe, Set.copyOf(rules), paths.stream().map(this::fromRoot).toList());
    try (AnalysisSession session = options.open(root)) {
      Changes changes = session.fix(chosen);
      carryOut(changes, allowDirty);
      return diff && !changes.files().isEmpty() ? Exit.FINDINGS : Exit.PASSED;
    }
  }
}
