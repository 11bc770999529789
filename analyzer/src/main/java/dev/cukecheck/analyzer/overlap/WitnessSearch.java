package dev.cukecheck.analyzer.overlap;

import dev.cukecheck.analyzer.regex.UndecidedException;
import dk.brics.automaton.Automaton;
import dk.brics.automaton.State;
import dk.brics.automaton.Transition;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Walks two automata in step for the shortest step text that tells something about them. Unlike the
 * library's own operations, it has a budget and prefers readable characters.
 */
final class WitnessSearch {
  /** Bounds the states that one search steps through, and so its time and memory. */
  private static final int BUDGET = 300_000;

  private final boolean inSecond;
  private final Set<Position> seen = new HashSet<>();
  private final Deque<Path> queue = new ArrayDeque<>();
  private int spent;

  private WitnessSearch(boolean inSecond) {
    this.inSecond = inSecond;
  }

  /** A text that both accept. Throws {@link UndecidedException} past the budget. */
  static Optional<String> inBoth(Automaton first, Automaton second) {
    return new WitnessSearch(true).run(first, second);
  }

  /** A text that only the first accepts. Throws {@link UndecidedException} past the budget. */
  static Optional<String> onlyInFirst(Automaton first, Automaton second) {
    return new WitnessSearch(false).run(first, second);
  }

  private Optional<String> run(Automaton first, Automaton second) {
    var start =
        new Position(Set.of(first.getInitialState()), Set.of(second.getInitialState()), false);
    queue.add(new Path(start, null, ' '));
    while (!queue.isEmpty()) {
      Path path = queue.remove();
      Position at = path.position();
      if (at.canEnd() && accepts(at.first()) && accepts(at.second()) == inSecond) {
        return Optional.of(path.text());
      }
      for (char c : distinctCharacters(at)) {
        // Gherkin trims a step's text, so it neither starts nor ends with a space.
        if (path.before() != null || !Alphabet.isSpace(c)) {
          advance(path, c);
        }
      }
    }
    return Optional.empty();
  }

  private void advance(Path path, char c) {
    Position from = path.position();
    var next = new Position(step(from.first(), c), step(from.second(), c), !Alphabet.isSpace(c));
    if (!next.first().isEmpty() && !(inSecond && next.second().isEmpty()) && seen.add(next)) {
      queue.add(new Path(next, path, c));
    }
  }

  private Set<State> step(Set<State> states, char c) {
    spent += states.size();
    if (spent > BUDGET) {
      throw new UndecidedException("the search for a common text is past its budget");
    }
    var next = new HashSet<State>();
    states.forEach(state -> state.step(c, next));
    return next;
  }

  /** One character for each stretch of the alphabet that these states treat alike, best first. */
  private static List<Character> distinctCharacters(Position at) {
    var bounds = new TreeSet<Integer>(List.of((int) ' ', ' ' + 1));
    for (Set<State> states : List.of(at.first(), at.second())) {
      for (State state : states) {
        for (Transition transition : state.getTransitions()) {
          bounds.add((int) transition.getMin());
          bounds.add(transition.getMax() + 1);
        }
      }
    }
    var characters = new ArrayList<Character>();
    int first = bounds.removeFirst();
    for (int bound : bounds) {
      if (leavesAny(at.first(), first)) {
        characters.add(Alphabet.best(first, bound - 1));
      }
      first = bound;
    }
    characters.sort(Comparator.comparingInt(Alphabet::rank));
    return characters;
  }

  private static boolean leavesAny(Set<State> states, int c) {
    return states.stream().anyMatch(state -> state.step((char) c) != null);
  }

  private static boolean accepts(Set<State> states) {
    return states.stream().anyMatch(State::isAccept);
  }

  private record Position(Set<State> first, Set<State> second, boolean canEnd) {}

  private record Path(Position position, @Nullable Path before, char last) {
    String text() {
      var characters = new ArrayDeque<String>();
      for (Path path = this; path.before != null; path = path.before) {
        characters.push(String.valueOf(path.last));
      }
      return String.join("", characters);
    }
  }
}
