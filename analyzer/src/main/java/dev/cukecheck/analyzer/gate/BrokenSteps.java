package dev.cukecheck.analyzer.gate;

import static java.util.stream.Collectors.toSet;

import dev.cukecheck.analyzer.matching.Binding;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.Outcome;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.rules.Analysis;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Span;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Confirms each undefined step that ran a definition at the base revision. A gap that both
 * revisions share did not hold that definition, so it is no reason to doubt the finding.
 */
final class BrokenSteps {
  private static final Set<String> RULES = Set.of("undefined-step", "undefined-nested-step");

  /** A text that one feature or source file runs. */
  private record TextInFile(String path, PartialText text) {}

  private final BaseRevision base;
  private final Analysis now;
  private final Map<Span, TextInFile> withoutDefinition = new HashMap<>();
  private final Map<TextInFile, StepDefinition> lost = new HashMap<>();
  private final Set<Fault> broken = Collections.newSetFromMap(new IdentityHashMap<>());
  private @Nullable List<Gap> newGaps;

  /** Takes a step or a nested call, and a definition that it runs. */
  private interface UseVisitor {
    void visit(Span span, PartialText text, Optional<StepDefinition> definition);
  }

  BrokenSteps(BaseRevision base, Analysis now) {
    this.base = base;
    this.now = now;
  }

  /** The same faults, with the broken steps among them confirmed and given their cause. */
  List<Fault> confirm(List<Fault> faults) {
    Set<String> paths =
        faults.stream()
            .map(Fault::finding)
            .filter(finding -> RULES.contains(finding.rule()))
            .map(finding -> finding.primary().span().path())
            .collect(toSet());
    if (paths.isEmpty()) {
      return faults;
    }
    findLostDefinitions(paths);
    return faults.stream().map(this::confirm).toList();
  }

  /** Whether {@link #confirm} gave this fault, which no baseline may then accept. */
  boolean includes(Fault fault) {
    return broken.contains(fault);
  }

  /**
   * The new gaps behind which the definition may now lie that this fault's step ran at the base.
   */
  List<Gap> gapsBehindLoss(Fault fault) {
    TextInFile use = withoutDefinition.get(fault.finding().primary().span());
    StepDefinition definition = use == null ? null : lost.get(use);
    return use == null
            || definition == null
            || fault.isConfirmed()
            || !RULES.contains(fault.finding().rule())
        ? List.of()
        : newGapsThatMayHide(use, definition);
  }

  private void findLostDefinitions(Set<String> paths) {
    var defined = new HashSet<TextInFile>();
    var undefined = new HashMap<TextInFile, Set<Span>>();
    visitUses(
        now.matches(),
        paths::contains,
        (span, text, definition) -> {
          var use = new TextInFile(span.path(), text);
          if (definition.isPresent()) {
            defined.add(use);
          } else {
            undefined.computeIfAbsent(use, _ -> new HashSet<>()).add(span);
          }
        });
    undefined.keySet().removeAll(defined);

    var presentPaths = new HashMap<String, String>();
    base.formerFeaturePaths().forEach((present, former) -> presentPaths.put(former, present));
    visitUses(
        base.matches(),
        path -> paths.contains(presentPaths.getOrDefault(path, path)),
        (span, text, definition) -> {
          var use = new TextInFile(presentPaths.getOrDefault(span.path(), span.path()), text);
          if (definition.isPresent() && undefined.containsKey(use) && !lost.containsKey(use)) {
            lost.put(use, definition.get());
            undefined
                .getOrDefault(use, Set.of())
                .forEach(place -> withoutDefinition.putIfAbsent(place, use));
          }
        });
  }

  private static void visitUses(Matches matches, Predicate<String> inFile, UseVisitor visitor) {
    for (ScopeMatches scope : matches.scopes()) {
      for (Binding binding : scope.bindings()) {
        FeatureStep step = binding.step();
        if (!inFile.test(step.span().path())) {
          continue;
        }
        Optional<StepDefinition> definition = definition(scope, binding.outcome());
        if (definition.isPresent() || scope.scope().runs(step)) {
          visitor.visit(step.span(), PartialText.of(step.text()), definition);
        }
      }
      scope
          .nestedCalls()
          .forEach(
              (call, outcome) ->
                  visitor.visit(call.span(), call.text(), definition(scope, outcome)));
    }
  }

  private static Optional<StepDefinition> definition(ScopeMatches scope, Outcome outcome) {
    List<StepDefinition> candidates =
        outcome.matching().isEmpty() ? outcome.possible() : outcome.matching();
    return candidates.isEmpty() || scope.lacksDefinition(outcome)
        ? Optional.empty()
        : Optional.of(candidates.getFirst());
  }

  private Fault confirm(Fault fault) {
    Finding finding = fault.finding();
    TextInFile use = withoutDefinition.get(finding.primary().span());
    StepDefinition definition = use == null ? null : lost.get(use);
    if (use == null
        || definition == null
        || !RULES.contains(finding.rule())
        || !gapsBehindLoss(fault).isEmpty()) {
      return fault;
    }
    String pattern = definition.pattern().display();
    String label = "ran `%s`, then at %s".formatted(pattern, definition.span().place());
    Fault confirmed =
        fault
            .withFinding(finding.withLabel(label))
            .withheldBy(List.of())
            .causedBy(definition.toString(), cause(definition));
    broken.add(confirmed);
    return confirmed;
  }

  /**
   * Where the change may have put the definition so that we can't read it. A new gap in an
   * untouched file that could hide anything is rather an effect of the loss, such as a runner that
   * still names the deleted file.
   */
  private List<Gap> newGapsThatMayHide(TextInFile use, StepDefinition definition) {
    if (newGaps == null) {
      newGaps = base.diffOfGaps().newGaps();
    }
    return newGaps.stream()
        .filter(
            gap -> {
              PartialText hidden = gap.hidesDefinitionsOf();
              String path = gap.span().path();
              return hidden != null
                  && hidden.overlaps(use.text())
                  && !now.suite().features().containsKey(path)
                  && (!hidden.equals(PartialText.UNKNOWN)
                      || path.equals(definition.span().path())
                      || base.hasChanged(path));
            })
        .toList();
  }

  private String cause(StepDefinition old) {
    String name = "`" + old.pattern().display() + "`";
    return base.definitionChanges()
        .successor(old)
        .map(
            current ->
                current.pattern().equals(old.pattern())
                    ? "%s at %s no longer serves steps that ran it"
                        .formatted(name, current.span().place())
                    : "%s became `%s` at %s"
                        .formatted(name, current.pattern().display(), current.span().place()))
        .orElse(name + " was removed from " + old.span().place());
  }
}
