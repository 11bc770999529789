package dev.cukecheck.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.rules.RuleInfo;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Prints a rule's page, or lists the rules of analyze.")
final class ExplainCommand extends Subcommand {
  @Parameters(paramLabel = "RULE", arity = "0..1", description = "The name that a finding shows.")
  @Nullable String rule;

  @Override
  public Integer call() throws IOException {
    List<RuleInfo> rules = AnalysisSession.rules();
    if (rule == null) {
      for (RuleInfo info : rules) {
        console()
            .out()
            .printf("%-27s %-8s %s%n", info.name(), info.severity().label(), info.summary());
      }
    } else {
      console().out().print(page(rule.strip().toLowerCase(Locale.ROOT), rules));
    }
    return Exit.PASSED;
  }

  private static String page(String name, List<RuleInfo> rules) throws IOException {
    try (InputStream page =
        name.matches("[a-z-]+")
            ? ExplainCommand.class.getResourceAsStream("/docs/rules/" + name + ".md")
            : null) {
      if (page != null) {
        return new String(page.readAllBytes(), UTF_8);
      }
    }
    throw new CannotCheckException(
        Spelling.unknown("rule", name, rules.stream().map(RuleInfo::name).toList()));
  }
}
