package dev.cukecheck.cli;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.report.Inventory;
import java.nio.file.Path;
import java.util.List;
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

  @Override
  public Integer call() {
    Console console = console();
    Inventory inventory;
    try (AnalysisSession session = options.open(root)) {
      inventory = session.inventory();
    }
    switch (format) {
      case TEXT -> inventory.printText(console.out(), console.colour());
      case JSON -> inventory.printJson(console.out());
    }
    console.out().flush();
    inventory.warnings().forEach(console::warn);
    List<String> errors = inventory.errors();
    errors.forEach(console::fail);
    return errors.isEmpty() ? Exit.PASSED : Exit.CANNOT_CHECK;
  }
}
