package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Where each definition is used, over all scopes. */
public final class Usage {
  /**
   * Steps with one outcome share a list, so that memory does not grow with steps times matches. An
   * outcome that names just one definition goes by that.
   */
  private final IdentityHashMap<Object, Places> usersByOutcome = new IdentityHashMap<>();

  private final Map<Object, List<Places>> users = new HashMap<>();
  private final Map<List<Places>, Integer> counts = new ConcurrentHashMap<>();
  private final Set<Object> excused = new HashSet<>();
  private final Map<Object, Set<Gap>> doubts = new HashMap<>();
  private final Map<StepDefinition, StepDefinition> winners = new HashMap<>();

  private static final class Places {
    final List<Span> spans = new ArrayList<>(1);
  }

  Usage() {}

  /** The feature lines and nested calls that certainly match the definition, in order. */
  public List<Span> usesOf(StepDefinition definition) {
    return places(definition).sorted().toList();
  }

  public int count(StepDefinition definition) {
    return counts.computeIfAbsent(
        users.getOrDefault(definition.origin(), List.of()), _ -> (int) places(definition).count());
  }

  private Stream<Span> places(StepDefinition definition) {
    return users.getOrDefault(definition.origin(), List.of()).stream()
        .flatMap(places -> places.spans.stream())
        .distinct();
  }

  /** Whether nothing uses the definition, and no gap leaves room for doubt. */
  public boolean isUnused(StepDefinition definition) {
    return lacksUse(definition) && !doubts.containsKey(definition.origin());
  }

  /** Whether it takes a gap to give the definition a use. */
  public boolean lacksUse(StepDefinition definition) {
    return !users.containsKey(definition.origin()) && !excused.contains(definition.origin());
  }

  /** The gaps that could hide a use of a definition that lacks one. */
  public List<Gap> gapsHidingUseOf(StepDefinition definition) {
    return List.copyOf(doubts.getOrDefault(definition.origin(), Set.of()));
  }

  /** A definition that runs in the place of this one, for some step that both match. */
  public Optional<StepDefinition> winnerOver(StepDefinition definition) {
    return Optional.ofNullable(winners.get(definition));
  }

  void add(Span user, Outcome outcome) {
    boolean plain =
        outcome.matching().size() == 1
            && outcome.possible().isEmpty()
            && outcome.shadowed().isEmpty();
    Object key = plain ? outcome.matching().getFirst() : outcome;
    Places places = usersByOutcome.get(key);
    if (places == null) {
      places = register(outcome);
      usersByOutcome.put(key, places);
    }
    places.spans.add(user);
  }

  private Places register(Outcome outcome) {
    var places = new Places();
    for (StepDefinition definition : outcome.matching()) {
      users.computeIfAbsent(definition.origin(), _ -> new ArrayList<>(1)).add(places);
    }
    outcome.possible().forEach(this::excuse);
    if (outcome.isEmpty()) {
      // The step is at fault, and its definition is what it needs.
      outcome.wrongKeyword().forEach(this::excuse);
    } else {
      StepDefinition winner =
          (outcome.matching().isEmpty() ? outcome.possible() : outcome.matching()).getFirst();
      outcome.shadowed().forEach(loser -> winners.putIfAbsent(loser, winner));
    }
    return places;
  }

  void excuse(StepDefinition definition) {
    excused.add(definition.origin());
  }

  void doubt(StepDefinition definition, Gap gap) {
    Set<Gap> gaps = doubts.computeIfAbsent(definition.origin(), _ -> new LinkedHashSet<>());
    if (gaps.size() < ScopeMatches.MAX_GAPS) {
      gaps.add(gap);
    }
  }
}
