package dev.cukecheck.analyzer.fix;

import dev.cukecheck.analyzer.matching.Binding;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The steps and calls of a suite, by the definitions that they run. */
final class Uses {
  final Map<FeatureStep, List<Use>> ofSteps = new LinkedHashMap<>();

  /** One call can run several steps, which are told apart by their order. */
  final Map<Call, List<Use>> ofCalls = new LinkedHashMap<>();

  private final Map<StepDefinition, List<Use>> byDefinition = new HashMap<>();

  record Call(Span span, int position) {}

  Uses(Matches matches) {
    for (ScopeMatches scope : matches.scopes()) {
      for (Binding binding : scope.bindings()) {
        FeatureStep step = binding.step();
        add(
            new Use(
                step.span(),
                PartialText.of(step.text()),
                Optional.of(step),
                scope,
                binding.outcome()),
            ofSteps.computeIfAbsent(step, _ -> new ArrayList<>(1)));
      }
      var counts = new HashMap<Span, Integer>();
      scope
          .nestedCalls()
          .forEach(
              (step, outcome) -> {
                var call = new Call(step.span(), counts.merge(step.span(), 1, Integer::sum));
                add(
                    new Use(step.span(), step.text(), Optional.empty(), scope, outcome),
                    ofCalls.computeIfAbsent(call, _ -> new ArrayList<>(1)));
              });
    }
  }

  List<Use> of(StepDefinition definition) {
    return byDefinition.getOrDefault(definition, List.of());
  }

  private void add(Use use, List<Use> uses) {
    uses.add(use);
    for (StepDefinition definition : use.outcome().matching()) {
      byDefinition.computeIfAbsent(definition, _ -> new ArrayList<>()).add(use);
    }
  }
}
