package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** All rules, and running them. */
public final class Rules {
  private Rules() {}

  public static List<Rule> all() {
    return Stream.concat(comparing().stream(), ofSteps().stream()).toList();
  }

  /** The rules that compare definitions with each other, which take the longest. */
  public static List<Rule> comparing() {
    return List.of(
        new DuplicateMatcher(),
        new NormalizedMatcher(),
        new DuplicateHandler(),
        new ParameterizationCandidate(),
        new NearDuplicateStep(),
        new OverlappingMatcher());
  }

  /** The others. */
  public static List<Rule> ofSteps() {
    return List.of(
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
        var findings = new ArrayList<Fault>();
        rule.check(context, findings);

        findings.stream()
            .map(context.implausible::withholdCollision)
            .forEach(fault -> faults.add(withSeverity(fault, rule.info(), context.settings())));
      }
    }
    gaps.addAll(context.similarity().gaps());
    faults.forEach(fault -> gaps.addAll(fault.withheldBy()));
    return Analysis.of(context, faults, gaps);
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
