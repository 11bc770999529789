package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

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
        new HandlerArity(),
        new AmbiguousStep(),
        new UnusedDefinition(),
        new UndefinedStep(),
        new UndefinedNestedStep());
  }

  /** Runs the rules that are switched on, at the severities that the settings give them. */
  public static Analysis run(List<Rule> rules, RuleContext context) {
    Settings settings = context.settings();
    var findings = new Findings();
    for (Rule rule : rules) {
      if (!settings.rulesOff().contains(rule.info().name())) {
        rule.check(context, findings);
      }
    }
    context.similarity().gaps().forEach(findings::add);
    List<Fault> faults =
        findings.faults.stream()
            .map(ImplausibleScopes.of(context)::withholdCollision)
            .map(fault -> withSeverity(fault, settings))
            .sorted(Comparator.comparing(fault -> fault.finding().primary().span()))
            .toList();
    List<Gap> gaps =
        Stream.concat(context.matches().gaps().stream(), findings.gaps.stream())
            .distinct()
            .sorted(Comparator.comparing(Gap::span))
            .toList();
    return new Analysis(
        context,
        faults.stream().filter(Fault::isConfirmed).toList(),
        faults.stream().filter(fault -> !fault.isConfirmed()).toList(),
        gaps);
  }

  private static Fault withSeverity(Fault fault, Settings settings) {
    Finding finding = fault.finding();
    Severity severity = settings.severities().getOrDefault(finding.rule(), finding.severity());
    return fault.withFinding(finding.withSeverity(severity));
  }
}
