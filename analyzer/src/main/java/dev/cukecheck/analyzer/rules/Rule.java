package dev.cukecheck.analyzer.rules;

/** One kind of fault. Severity overrides, suppression and rendering happen elsewhere. */
public interface Rule {

  RuleInfo info();

  void check(RuleContext context, Findings findings);
}
