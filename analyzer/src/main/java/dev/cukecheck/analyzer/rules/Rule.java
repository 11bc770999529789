package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Span;
import java.util.List;

/** One kind of fault. Severity overrides, suppression and rendering happen elsewhere. */
public abstract class Rule {
  private final RuleInfo info;

  Rule(String name, Severity severity, String summary) {
    info = new RuleInfo(name, severity, summary);
  }

  public RuleInfo info() {
    return info;
  }

  /** Adds what it finds. */
  abstract void check(RuleContext context, List<Fault> findings);

  Finding finding(String message, Span span, String label) {
    return info.finding(message, span, label);
  }

  static String quoted(StepDefinition definition) {
    return "`" + definition.pattern().display() + "`";
  }
}
