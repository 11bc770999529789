package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.matching.Binding;
import dev.cukecheck.analyzer.matching.Outcome;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.similarity.overlap.AcceptedTexts;
import dev.cukecheck.analyzer.similarity.overlap.BackwardReader;
import dev.cukecheck.analyzer.similarity.overlap.OverlapCandidates;
import dev.cukecheck.analyzer.similarity.overlap.WitnessSearch;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds the overlaps of a suite that no feature step has run into yet. */
final class Overlaps {
  private static final int MAX_OVERLAPS = 10_000;

  private final ComparedSuite suite;
  private final boolean withContrived;
  private final WitnessSearch search = new WitnessSearch();

  /** Definitions with one pattern are tried once. */
  private final Map<AcceptedTexts, List<ComparedDefinition>> owners = new LinkedHashMap<>();

  private final Map<StepDefinition, AcceptedTexts> textsOf = new HashMap<>();
  private final Map<StepDefinition, List<Set<StepDefinition>>> ambiguities = new HashMap<>();
  private final Map<Set<AcceptedTexts>, Optional<Pair>> rivals = new HashMap<>();
  private final Map<Pair, Overlap> found = new LinkedHashMap<>();

  private record Pair(StepDefinition first, StepDefinition second) {}

  Overlaps(ComparedSuite suite, boolean withContrived) {
    this.suite = suite;
    this.withContrived = withContrived;
    for (ComparedDefinition one : suite.patterns()) {
      AcceptedTexts texts = suite.acceptedTexts(one).orElse(null);
      if (texts != null) {
        owners.computeIfAbsent(texts, _ -> new ArrayList<>(1)).add(one);
        textsOf.put(one.definition, texts);
      }
    }
  }

  // Samples go first, as they make the most natural examples.
  List<Overlap> find() {
    noteAmbiguities();
    List<String> samples =
        owners.keySet().stream().flatMap(texts -> texts.samples().stream()).toList();
    Iterator<Outcome> outcomes = suite.matches.inAnyScope(samples).iterator();
    owners
        .keySet()
        .forEach(texts -> texts.samples().forEach(text -> trySample(texts, text, outcomes.next())));
    OverlapCandidates.byReadings(owners.keySet(), intersector(false));
    if (withContrived) {
      OverlapCandidates.byEdges(owners.keySet(), _ -> true, intersector(true));
    }
    return List.copyOf(found.values());
  }

  private void noteAmbiguities() {
    Set<Outcome> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    suite.matches.scopes().stream()
        .flatMap(scope -> scope.bindings().stream().map(Binding::outcome))
        .filter(outcome -> outcome.matching().size() > 1 && seen.add(outcome))
        .map(outcome -> Set.copyOf(outcome.matching()))
        .distinct()
        .forEach(this::noteAmbiguity);
  }

  private void noteAmbiguity(Set<StepDefinition> all) {
    all.forEach(one -> ambiguities.computeIfAbsent(one, _ -> new ArrayList<>()).add(all));
  }

  private void trySample(AcceptedTexts texts, String text, Outcome outcome) {
    // Patterns on which the engine gave up are among the possible ones, and end as undecided.
    var takers = new ArrayList<>(outcome.matching());
    takers.addAll(outcome.possible());
    takers.sort(Comparator.comparing(StepDefinition::span));
    for (StepDefinition taker : takers) {
      AcceptedTexts other = textsOf.get(taker);
      if (other != null && !other.equals(texts)) {
        openPair(texts, other).ifPresent(pair -> prove(pair, () -> Optional.of(text), _ -> false));
      }
    }
  }

  /** Searches each pair once, in all that the patterns accept or only in their ordinary uses. */
  private BiConsumer<AcceptedTexts, AcceptedTexts> intersector(boolean whole) {
    var tried = new HashSet<Pair>();
    Function<AcceptedTexts, BackwardReader> reader =
        whole ? AcceptedTexts::whole : AcceptedTexts::ordinary;
    return (a, b) -> {
      Pair pair = openPair(a, b).orElse(null);
      if (pair != null && tried.add(pair)) {
        Predicate<String> isContrived =
            text -> whole || (a.lendsAWord(text, b) && b.lendsAWord(text, a));
        prove(pair, () -> search.inBoth(reader.apply(a), reader.apply(b)), isContrived);
      }
    };
  }

  private void prove(Pair pair, Supplier<Optional<String>> witness, Predicate<String> isContrived) {
    WorkerPool.checkCancelled();
    ComparisonBudget budget = suite.budget;
    if (found.size() == MAX_OVERLAPS || !budget.admit(ComparisonBudget.Source.MATCHER_OVERLAP)) {
      budget.skip(ComparisonBudget.Source.MATCHER_OVERLAP, 1, pair.first.span());
      return;
    }
    AcceptedTexts first = Objects.requireNonNull(textsOf.get(pair.first));
    AcceptedTexts second = Objects.requireNonNull(textsOf.get(pair.second));
    try {
      String text = witness.get().orElse(null);
      if (text == null) {
        return;
      }
      boolean contrived = isContrived.test(text);
      if ((withContrived || !contrived) && first.matches(text) && second.matches(text)) {
        found.put(
            pair, new Overlap(pair.first, pair.second, text, relation(first, second), contrived));
      }
    } catch (UndecidedException _) {
      budget.leaveUndecided(pair.first, pair.second);
    }
  }

  /** Two rivals with these patterns, unless a finding covers them already. */
  private Optional<Pair> openPair(AcceptedTexts a, AcceptedTexts b) {
    return rivals
        .computeIfAbsent(Set.of(a, b), _ -> firstRivals(a, b))
        .filter(pair -> !found.containsKey(pair));
  }

  private Optional<Pair> firstRivals(AcceptedTexts a, AcceptedTexts b) {
    for (ComparedDefinition one : owners.getOrDefault(a, List.of())) {
      for (ComparedDefinition other : owners.getOrDefault(b, List.of())) {
        if (one.normalized.equals(other.normalized)) {
          return Optional.empty();
        }
        if (suite.rivalries(one, other).anyMatch(scope -> overlapMatters(scope, one, other))) {
          Pair pair =
              ComparedDefinition.BY_PLACE.compare(one, other) < 0
                  ? new Pair(one.definition, other.definition)
                  : new Pair(other.definition, one.definition);
          return Optional.of(pair).filter(_ -> !isAmbiguousAlready(pair));
        }
      }
    }
    return Optional.empty();
  }

  /** Another scope's parameter types could give a pattern another meaning than the one searched. */
  private static boolean overlapMatters(
      ScopeMatches scope, ComparedDefinition a, ComparedDefinition b) {
    return scope.policy().overlapIsAFault()
        && Stream.of(a, b)
            .allMatch(
                one -> one.matcher.filter(scope.matcherOf(one.definition)::equals).isPresent());
  }

  private boolean isAmbiguousAlready(Pair pair) {
    return ambiguities.getOrDefault(pair.first, List.of()).stream()
        .anyMatch(all -> all.contains(pair.second));
  }

  private Overlap.Relation relation(AcceptedTexts first, AcceptedTexts second) {
    boolean firstCovers = covers(first, second);
    if (covers(second, first)) {
      return firstCovers ? Overlap.Relation.EQUIVALENT : Overlap.Relation.SECOND_COVERS_FIRST;
    }
    return firstCovers ? Overlap.Relation.FIRST_COVERS_SECOND : Overlap.Relation.PARTIAL;
  }

  private boolean covers(AcceptedTexts wide, AcceptedTexts narrow) {
    try {
      return wide.isRegular() && narrow.isRegular() && search.covers(wide.whole(), narrow.whole());
    } catch (UndecidedException _) {
      return false;
    }
  }
}
