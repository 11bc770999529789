package dev.cukecheck.cli;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "rename",
    description = "Rewords a step definition and every step that uses it.",
    abbreviateSynopsis = true,
    sortOptions = false)
final class RenameCommand extends EditingCommand {
  private static final Pattern PLACE = Pattern.compile("(.+?):(\\d{1,9})(?::\\d+)?");

  @Option(
      names = "--at",
      required = true,
      paramLabel = "FILE:LINE",
      description = "The definition, as `cukecheck steps` lists it.")
  String place = "";

  @Option(
      names = "--to",
      required = true,
      paramLabel = "PATTERN",
      description = "The new Cucumber Expression, or a /regex/.")
  String pattern = "";

  @Mixin SuiteOptions options = new SuiteOptions();

  @Override
  public Integer call() {
    Matcher at = PLACE.matcher(place);
    if (!at.matches()) {
      throw new CannotCheckException(
          "--at takes a file and a line, such as steps.js:12, not `" + place + "`");
    }
    try (AnalysisSession session = options.open(root)) {
      carryOut(
          session.rename(fromRoot(at.group(1)), Integer.parseInt(at.group(2)), pattern), false);
      return Exit.PASSED;
    }
  }
}
