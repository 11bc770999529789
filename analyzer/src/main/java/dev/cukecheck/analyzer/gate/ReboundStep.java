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
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;

/** A feature step whose text is unchanged now runs a different definition. */
final class ReboundStep {
  private ReboundStep() {}

  private record TextInFile(String feature, String text) {}

  /** What runs a text in one feature: several definitions, where tags or runners differ. */
  private record Bound(Set<StepDefinition> definitions, Set<FeatureStep> steps) {}

  static List<Fault> find(BaseRevision base, Analysis now, Severity severity) {
    Set<String> texts = textsThatMayDiffer(base.matches(), now.matches());
    Map<TextInFile, Bound> before = certainBindings(base.matches(), texts);
    var faults = new ArrayList<Fault>();
    var reported = new HashSet<Span>();
    certainBindings(now.matches(), texts)
        .forEach(
            (use, bound) -> {
              String feature = base.formerFeaturePaths().getOrDefault(use.feature(), use.feature());
              Bound earlier = before.get(new TextInFile(feature, use.text()));
              // Most steps run what they ran, and for those no handler need be compared.
              if (earlier == null
                  || firstUnpaired(earlier, bound, ReboundStep::staysInPlace).isEmpty()) {
                return;
              }
              BiPredicate<StepDefinition, StepDefinition> continues =
                  (old, current) ->
                      staysInPlace(old, current)
                          || base.definitionChanges().continues(old, current);
              Optional<StepDefinition> lost = firstUnpaired(earlier, bound, continues);
              Optional<StepDefinition> gained =
                  firstUnpaired(bound, earlier, (current, old) -> continues.test(old, current));
              if (lost.isPresent() && gained.isPresent()) {
                bound.steps().stream()
                    .filter(step -> reported.add(step.span()))
                    .forEach(step -> faults.add(fault(step, lost.get(), gained.get(), severity)));
              }
            });
    return faults;
  }

  private static Optional<StepDefinition> firstUnpaired(
      Bound some, Bound others, BiPredicate<StepDefinition, StepDefinition> paired) {
    return some.definitions().stream()
        .filter(one -> others.definitions().stream().noneMatch(other -> paired.test(one, other)))
        .findFirst();
  }

  /** A quick pass that rules out the texts which one definition runs everywhere, then and now. */
  private static Set<String> textsThatMayDiffer(Matches then, Matches now) {
    var first = new HashMap<String, StepDefinition>();
    var texts = new HashSet<String>();
    for (Matches matches : List.of(then, now)) {
      for (ScopeMatches scope : matches.scopes()) {
        for (Binding binding : scope.bindings()) {
          for (StepDefinition definition : binding.outcome().matching()) {
            StepDefinition other = first.putIfAbsent(binding.step().text(), definition);
            if (other != null && !staysInPlace(other, definition)) {
              texts.add(binding.step().text());
            }
          }
        }
      }
    }
    return texts;
  }

  private static boolean staysInPlace(StepDefinition old, StepDefinition current) {
    return old.span().path().equals(current.span().path())
        && old.pattern().equals(current.pattern());
  }

  /** Leaves out each text that is ambiguous or in doubt anywhere in its feature. */
  private static Map<TextInFile, Bound> certainBindings(Matches matches, Set<String> texts) {
    var bindings = new LinkedHashMap<TextInFile, Bound>();
    var doubtful = new HashSet<TextInFile>();
    for (ScopeMatches scope : matches.scopes()) {
      for (Binding binding : scope.bindings()) {
        if (!texts.contains(binding.step().text())) {
          continue;
        }
        var use = new TextInFile(binding.step().span().path(), binding.step().text());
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
    String cause =
        "`%s` at %s now runs steps that ran `%s`"
            .formatted(gained.pattern().display(), gained.span().place(), lost.pattern().display());
    return new Fault(finding, List.of(gained), step.written()).causedBy(cause, cause);
  }
}
