package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** All rules, and running them. */
public final class Rules {
  private Rules() {}

  public static List<Rule> all() {
    return List.of(
        new DuplicateMatcher(),
        new NormalizedMatcher(),
        new DuplicateHandler(),
        new ParameterizationCandidate(),
        new NearDuplicateStep(),
        new OverlappingMatcher(),
        new InvalidPattern(),
        new UndefinedParameterType(),
        new DuplicateParameterType(),
        new ExtendedStepClass(),
        new HandlerArity(),
        new AmbiguousStep(),
        new UnusedDefinition(),
        new UndefinedStep(),
        new UndefinedNestedStep());
  }

  /** Runs the rules that are switched on, at the severities that the settings give them. */
  public static Analysis run(List<Rule> rules, RuleContext context) {
    var faults = new ArrayList<Fault>();
    var gaps = new ArrayList<>(context.matches().gaps());
    for (Rule rule : rules) {
      WorkerPool.checkCancelled();
      if (!context.settings().rulesOff().contains(rule.info().name())) {
        var findings = new Findings();
        rule.check(context, findings);
        gaps.addAll(findings.gaps);
        findings.faults.stream()
            .map(ImplausibleScopes.of(context)::withholdCollision)
            .forEach(fault -> faults.add(withSeverity(fault, rule.info(), context.settings())));
      }
    }
    gaps.addAll(context.similarity().gaps());
    faults.forEach(fault -> gaps.addAll(fault.withheldBy()));
    faults.sort(Comparator.comparing(fault -> fault.finding().primary().span()));
    return new Analysis(
        context,
        faults.stream().filter(Fault::isConfirmed).toList(),
        faults.stream().filter(fault -> !fault.isConfirmed()).toList(),
        gaps.stream().distinct().sorted(Comparator.comparing(Gap::span)).toList());
  }

  /** A finding that its rule made milder than the rest stays so, unless the user has chosen. */
  private static Fault withSeverity(Fault fault, RuleInfo rule, Settings settings) {
    Finding finding = fault.finding();
    Severity chosen = settings.severities().getOrDefault(rule.name(), rule.severity());
    boolean milder = rule.severity() == Severity.ERROR && finding.severity() == Severity.WARNING;
    return milder && !settings.rulesSet().contains(rule.name())
        ? fault
        : fault.withFinding(finding.withSeverity(chosen));
  }
}
