package dev.cukecheck.cli;

import dev.cukecheck.analyzer.Analyzer;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.report.Inventory;
import dev.cukecheck.analyzer.suite.Suite;
import java.nio.file.Path;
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
    Settings settings = options.settings(root);
    Suite suite = Analyzer.read(root, settings);
    var inventory = new Inventory(Matches.of(suite, settings));
    switch (format) {
      case TEXT -> inventory.printText(console.out(), console.colour());
      case JSON -> inventory.printJson(console.out());
    }
    console.out().flush();
    suite.warnings().forEach(console::warn);
    suite.errors().forEach(console::fail);
    if (suite.isAbsent() && suite.errors().isEmpty()) {
      console.fail("no step definitions were found under " + root + "; try --definitions");
    }
    return suite.errors().isEmpty() && !suite.isAbsent() ? Exit.PASSED : Exit.CANNOT_CHECK;
  }
}
