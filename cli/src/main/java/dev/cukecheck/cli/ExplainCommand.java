package dev.cukecheck.cli;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.rules.RuleInfo;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Prints a rule's page, or lists the rules of analyze.")
final class ExplainCommand extends Subcommand {
  @Parameters(paramLabel = "RULE", arity = "0..1", description = "The name that a finding shows.")
  @Nullable String rule;

  @Override
  public Integer call() {
    if (rule == null) {
      for (RuleInfo info : AnalysisSession.rules()) {
        console()
            .out()
            .printf("%-27s %-8s %s\n", info.name(), info.severity().label(), info.summary());
      }
    } else {
      console().out().print(AnalysisSession.explain(rule.strip().toLowerCase(Locale.ROOT)));
    }
    return Exit.PASSED;
  }
}
