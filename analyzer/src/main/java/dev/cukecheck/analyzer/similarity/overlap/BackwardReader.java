package dev.cukecheck.analyzer.similarity.overlap;

import dev.cukecheck.analyzer.pattern.regex.Regex;
import dk.brics.automaton.Automaton;
import dk.brics.automaton.SpecialOperations;
import dk.brics.automaton.State;
import dk.brics.automaton.Transition;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * An automaton that reads a text from its end, made deterministic only as far as searches go. Steps
 * share their openings far more often than their endings, so most searches end at once.
 */
public final class BackwardReader {
  private final Map<Set<State>, Node> nodes = new HashMap<>();
  final Node start;

  /** Throws {@link UndecidedException} for a regex that needs too many states. */
  BackwardReader(Regex plain) {
    Automaton automaton = Automata.of(plain);
    SpecialOperations.reverse(automaton);
    start = nodeOf(Set.of(automaton.getInitialState()));
  }

  private Node nodeOf(Set<State> states) {
    return nodes.computeIfAbsent(states, Node::new);
  }

  /** The states that some text leads to. */
  final class Node {
    private final Set<State> states;
    final boolean accepts;
    private final NavigableMap<Integer, Node> nextByFirstCharacter = new TreeMap<>();

    private Node(Set<State> states) {
      this.states = states;
      this.accepts = states.stream().anyMatch(State::isAccept);
    }

    boolean isDead() {
      return states.isEmpty();
    }

    /** What working out {@link #next} still costs. */
    int cost() {
      return nextByFirstCharacter.isEmpty() ? states.size() : 0;
    }

    /** For each stretch of the alphabet, by its first character, where it leads. */
    NavigableMap<Integer, Node> next() {
      if (nextByFirstCharacter.isEmpty()) {
        var bounds = new TreeSet<Integer>(List.of(0, (int) ' ', ' ' + 1));
        for (State state : states) {
          for (Transition transition : state.getTransitions()) {
            bounds.add((int) transition.getMin());
            bounds.add(transition.getMax() + 1);
          }
        }
        for (int first : bounds.headSet(Alphabet.SIZE)) {
          var targets = new HashSet<State>();
          states.forEach(state -> state.step((char) first, targets));
          nextByFirstCharacter.put(first, nodeOf(targets));
        }
      }
      return nextByFirstCharacter;
    }
  }
}
