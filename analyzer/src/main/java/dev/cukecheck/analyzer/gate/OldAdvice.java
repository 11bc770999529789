package dev.cukecheck.analyzer.gate;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.cukecheck.analyzer.gate.baseline.BaselineDiff;
import dev.cukecheck.analyzer.gate.baseline.PairRules;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.ScopeSet;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells that advice about alike definitions is old from the definitions being unchanged. That
 * spares the base revision their comparison, which is the dearest part of an analysis.
 */
final class OldAdvice {
  private final BaseRevision base;
  private final Matches today;
  private @Nullable Map<StepPattern, List<StepDefinition>> byPattern;

  OldAdvice(BaseRevision base, Matches today) {
    this.base = base;
    this.today = today;
  }

  /** Without the faults of each rule that has only old advice to give. */
  BaselineDiff.Current leaveOut(BaselineDiff.Current current) {
    Set<String> needed =
        current.faults().stream()
            .filter(fault -> !PairRules.isAdvice(fault.finding().rule()) || !isOld(fault))
            .map(fault -> fault.finding().rule())
            .collect(toSet());
    return new BaselineDiff.Current(
        current.suite(),
        current.faults().stream().filter(fault -> needed.contains(fault.finding().rule())).toList(),
        current.gaps(),
        current.excusedLinks());
  }

  /** Whether each definition was there once, as it is now, and one scope loaded them all. */
  private boolean isOld(Fault advice) {
    if (byPattern == null) {
      byPattern =
          base.matches().suite().definitions().stream()
              .collect(groupingBy(StepDefinition::pattern));
    }
    var earlier = new HashSet<StepDefinition>();
    for (StepDefinition now : advice.definitions()) {
      Optional<StepDefinition> old =
          byPattern.getOrDefault(now.pattern(), List.of()).stream()
              .filter(one -> !earlier.contains(one) && isUnchanged(one, now))
              .findFirst();
      if (old.isEmpty()) {
        return false;
      }
      earlier.add(old.get());
    }
    return earlier.stream()
        .map(base.matches()::scopesOf)
        .reduce(ScopeSet::and)
        .filter(shared -> !shared.isEmpty())
        .isPresent();
  }

  private boolean isUnchanged(StepDefinition old, StepDefinition now) {
    String path = now.span().path();
    return old.span().path().equals(path)
        && old.keyword() == now.keyword()
        && old.tagExpression().equals(now.tagExpression())
        && old.handler().map(Handler::code).equals(now.handler().map(Handler::code))
        && (base.matches().usage().count(old) > 0) == (today.usage().count(now) > 0)
        && !base.mayHaveLostDirective(path);
  }
}
