package dev.cukecheck.cli;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.query.StepFilter;
import dev.cukecheck.analyzer.report.Inventory;
import dev.cukecheck.analyzer.report.MatchReport;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "steps",
    description = "Lists every step definition, where it is and how often it is used.",
    abbreviateSynopsis = true,
    sortOptions = false)
final class StepsCommand extends Subcommand {
  enum Format {
    TEXT,
    JSON
  }

  @Parameters(paramLabel = "ROOT", arity = "0..1", description = "The folder. Default: this one.")
  Path root = Path.of(".");

  @Mixin SuiteOptions options = new SuiteOptions();

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
  Format format = Format.TEXT;

  @Option(
      names = "--match",
      paramLabel = "SENTENCE",
      description = "Say what a step would run and with what arguments, or what comes nearest.")
  @Nullable String sentence;

  @Option(
      names = "--search",
      paramLabel = "WORDS",
      description = "Only definitions with all these words, the most used first.")
  String words = "";

  @Option(names = "--unused", description = "Only definitions that certainly have no use.")
  boolean unused;

  @Option(names = "--uses", description = "List the uses under each definition.")
  boolean uses;

  @Option(
      names = "--changed-since",
      paramLabel = "REF",
      description =
          "Only definitions changed since the merge base, with the scenarios that run them.")
  @Nullable String changedSince;

  @Override
  public Integer call() {
    Console console = console();
    var filter = new StepFilter(words, unused, changedSince);
    if (sentence != null && (uses || !filter.equals(StepFilter.ALL))) {
      throw new CannotCheckException(
          "--match can't go with --search, --unused, --uses or --changed-since");
    }
    Inventory inventory;
    try (AnalysisSession session = options.open(root)) {
      inventory = session.inventory(filter);
    }
    int exit =
        sentence == null ? list(inventory, console) : answer(inventory.match(sentence), console);
    console.out().flush();
    inventory.warnings().forEach(console::warn);
    List<String> errors = inventory.errors();
    errors.forEach(console::fail);
    return errors.isEmpty() ? exit : Exit.CANNOT_CHECK;
  }

  private int list(Inventory inventory, Console console) {
    switch (format) {
      case TEXT -> inventory.printText(console.out(), console.colour(), uses);
      case JSON -> inventory.printJson(console.out());
    }
    return Exit.PASSED;
  }

  private int answer(MatchReport report, Console console) {
    switch (format) {
      case TEXT -> report.printText(console.out());
      case JSON -> report.printJson(console.out());
    }
    return report.runsOne() ? Exit.PASSED : Exit.FINDINGS;
  }
}
