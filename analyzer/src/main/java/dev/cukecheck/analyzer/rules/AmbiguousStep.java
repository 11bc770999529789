package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.Binding;
import dev.cukecheck.analyzer.matching.Outcome;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Span;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A feature step matches several definitions. */
final class AmbiguousStep extends Rule {
  private static final int MAX_RELATED = 20;

  AmbiguousStep() {
    super("ambiguous-step", Severity.ERROR, "A feature step matches several definitions.");
  }

  @Override
  void check(RuleContext context, List<Fault> findings) {
    var sets = new RivalSets();
    var byLine = new LinkedHashMap<Span, Conflict>();
    for (ScopeMatches scope : context.matches().scopes()) {
      MatchPolicy policy = scope.policy();
      for (Binding binding : scope.bindings()) {
        FeatureStep step = binding.step();
        if (binding.outcome().matching().size() > 1
            && (policy.overlapIsAFault() || binding.outcome().refusal() != null)
            && scope.scope().runs(step)) {
          Rivals rivals = sets.of(binding.outcome());
          if (!rivals.definitions.isEmpty()) {
            Conflict conflict =
                byLine.computeIfAbsent(
                    step.span(), _ -> new Conflict(step, policy, new LinkedHashMap<>()));
            conflict.texts.putIfAbsent(rivals, step.text());
          }
        }
      }
    }
    byLine.values().forEach(one -> findings.add(fault(one, sets.union(one.texts.keySet()))));
  }

  private Fault fault(Conflict conflict, Rivals all) {
    String text = conflict.step().text();
    long count =
        conflict.texts().size() == 1
            ? all.definitions.size()
            : all.definitions.stream().map(conflict::textOf).filter(text::equals).count();
    boolean fails = conflict.policy().choice() != MatchPolicy.Choice.LOAD_ORDER;
    Finding finding =
        finding(
                "`%s` matches %d definitions".formatted(text, count),
                conflict.step().span(),
                fails ? "the runner cannot choose" : "the order of loading decides which runs")
            .withSeverity(fails ? info().severity() : Severity.WARNING)
            .withHelp(
                all.inherited
                    ? "Each class that inherits a definition registers it again. Let only one of them load it."
                    : "Narrow or delete definitions until only one matches.");
    for (StepDefinition definition :
        all.definitions.subList(0, Math.min(all.definitions.size(), MAX_RELATED))) {
      String matched = conflict.textOf(definition);
      finding =
          finding.withRelated(
              definition.span(),
              text.equals(matched) ? "matches it" : "matches another row, `" + matched + "`");
    }
    return new Fault(finding, all.definitions, conflict.step().written())
        .causedBy(all.key, all.description);
  }

  /** One line's sets of rivals, each with the first of the line's texts that it competes for. */
  private record Conflict(FeatureStep step, MatchPolicy policy, Map<Rivals, String> texts) {
    String textOf(StepDefinition definition) {
      return texts.entrySet().stream()
          .filter(entry -> entry.getKey().definitions.contains(definition))
          .findFirst()
          .orElseThrow()
          .getValue();
    }
  }

  /** Definitions that compete for a step, in order of place. All such steps share one instance. */
  private static final class Rivals {
    final List<StepDefinition> definitions;
    final boolean inherited;
    final String key;
    final String description;

    Rivals(List<StepDefinition> definitions, int number) {
      this.definitions = List.copyOf(definitions);
      inherited =
          definitions.stream().map(StepDefinition::origin).distinct().count() < definitions.size();
      key = Integer.toString(number);
      List<String> patterns = definitions.stream().map(Rule::quoted).distinct().toList();
      description =
          "%d definitions match the same steps: %s%s"
              .formatted(
                  definitions.size(),
                  String.join(", ", patterns.subList(0, Math.min(patterns.size(), 2))),
                  patterns.size() > 2 ? " and more" : "");
    }
  }

  private static final class RivalSets {
    private final IdentityHashMap<Outcome, Rivals> byOutcome = new IdentityHashMap<>();
    private final Map<List<StepDefinition>, Rivals> byMembers = new HashMap<>();

    /** The matching definitions that are loaded together with another one. */
    Rivals of(Outcome outcome) {
      List<StepDefinition> matching = outcome.matching();
      Predicate<StepDefinition> hasRival =
          one -> matching.stream().anyMatch(other -> !one.equals(other) && one.loadsWith(other));
      return byOutcome.computeIfAbsent(outcome, _ -> shared(matching.stream().filter(hasRival)));
    }

    Rivals union(Set<Rivals> sets) {
      return sets.size() == 1
          ? sets.iterator().next()
          : shared(sets.stream().flatMap(set -> set.definitions.stream()).distinct());
    }

    private Rivals shared(Stream<StepDefinition> members) {
      return byMembers.computeIfAbsent(
          members.sorted(Comparator.comparing(StepDefinition::span)).toList(),
          sorted -> new Rivals(sorted, byMembers.size()));
    }
  }
}
