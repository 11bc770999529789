package dev.cukecheck.analyzer.gate;

import dev.cukecheck.analyzer.matching.Binding;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.Outcome;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.rules.Analysis;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A feature step whose text is unchanged now runs a different definition. */
final class ReboundStep {
  private ReboundStep() {}

  private record Use(String feature, String text) {}

  /** What runs a text in one feature: several definitions, where tags or runners differ. */
  private record Bound(Set<StepDefinition> definitions, Set<FeatureStep> steps) {}

  static List<Fault> find(BaseRevision base, Analysis now, Severity severity) {
    Map<Use, Bound> before = certainBindings(base.matches());
    DefinitionChanges changes = base.definitionChanges();
    Map<String, String> formerPaths = base.formerFeaturePaths();
    var faults = new ArrayList<Fault>();
    var reported = new HashSet<Span>();
    certainBindings(now.matches())
        .forEach(
            (use, bound) -> {
              String feature = formerPaths.getOrDefault(use.feature(), use.feature());
              Bound earlier = before.get(new Use(feature, use.text()));
              if (earlier == null) {
                return;
              }
              Optional<StepDefinition> lost =
                  earlier.definitions().stream()
                      .filter(
                          old ->
                              bound.definitions().stream()
                                  .noneMatch(n -> changes.continues(old, n)))
                      .findFirst();
              Optional<StepDefinition> gained =
                  bound.definitions().stream()
                      .filter(
                          n ->
                              earlier.definitions().stream()
                                  .noneMatch(old -> changes.continues(old, n)))
                      .findFirst();
              if (lost.isPresent() && gained.isPresent()) {
                bound.steps().stream()
                    .filter(step -> reported.add(step.span()))
                    .forEach(step -> faults.add(fault(step, lost.get(), gained.get(), severity)));
              }
            });
    return faults;
  }

  /** Leaves out each text that is ambiguous or in doubt anywhere in its feature. */
  private static Map<Use, Bound> certainBindings(Matches matches) {
    var bindings = new LinkedHashMap<Use, Bound>();
    var doubtful = new HashSet<Use>();
    for (ScopeMatches scope : matches.scopes()) {
      for (Binding binding : scope.bindings()) {
        var use = new Use(binding.step().span().path(), binding.step().text());
        Outcome outcome = binding.outcome();
        if (outcome.matching().size() == 1) {
          Bound bound =
              bindings.computeIfAbsent(
                  use, _ -> new Bound(new LinkedHashSet<>(), new LinkedHashSet<>()));
          bound.definitions().addAll(outcome.matching());
          bound.steps().add(binding.step());
        } else if (!outcome.isEmpty()) {
          doubtful.add(use);
        }
      }
    }
    bindings.keySet().removeAll(doubtful);
    return bindings;
  }

  private static Fault fault(
      FeatureStep step, StepDefinition lost, StepDefinition gained, Severity severity) {
    Finding finding =
        GateRules.REBOUND_STEP
            .finding(
                "`" + step.text() + "` now runs a different definition",
                step.span(),
                "ran `%s`, then at %s".formatted(lost.pattern().display(), lost.span().place()))
            .withSeverity(severity)
            .withRelated(gained.span(), "now runs this")
            .withHelp("Check that this definition does what the scenario means.");
    return new Fault(finding, List.of(gained), step.written());
  }
}
