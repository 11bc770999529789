package dev.cukecheck.analyzer.similarity.overlap;

import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.similarity.overlap.BackwardReader.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Walks two automata in step for the shortest step text that tells something about them. Unlike the
 * library's own operations, it has a budget and prefers readable characters.
 */
public final class WitnessSearch {
  private static final int STEPS_FOR_A_PAIR = 200_000;
  private static final int STEPS_FOR_A_RUN = 20_000_000;

  private long spent;

  /** A text that both accept. Throws {@link UndecidedException} past the budget. */
  public Optional<String> inBoth(BackwardReader first, BackwardReader second) {
    return find(
        first, second, at -> !at.second.isDead(), at -> at.first.accepts && at.second.accepts);
  }

  /** Whether the first accepts all that the second does. Has the same budget. */
  public boolean covers(BackwardReader wide, BackwardReader narrow) {
    Predicate<Position> escapes =
        at -> at.second.isDead() || (at.first.accepts && !at.second.accepts);
    return find(narrow, wide, _ -> true, escapes).isEmpty();
  }

  private Optional<String> find(
      BackwardReader first,
      BackwardReader second,
      Predicate<Position> isPromising,
      Predicate<Position> isGoal) {
    long limit = Math.min(spent + STEPS_FOR_A_PAIR, STEPS_FOR_A_RUN);
    var seen = new HashSet<Position>();
    var queue = new ArrayDeque<Path>();
    queue.add(new Path(new Position(first.start, second.start, false), null, ' '));
    while (!queue.isEmpty()) {
      Path path = queue.remove();
      if (path.position.isTrimmed && isGoal.test(path.position)) {
        return Optional.of(path.text());
      }
      spent += path.position.first.cost() + path.position.second.cost();
      if (spent > limit) {
        throw new UndecidedException("the search for a common text is past its budget");
      }
      for (Path longer : extend(path, isPromising)) {
        if (seen.add(longer.position)) {
          queue.add(longer);
        }
      }
    }
    return Optional.empty();
  }

  /** The path with one character of each stretch that both automata treat alike, best first. */
  private List<Path> extend(Path path, Predicate<Position> isPromising) {
    var longer = new ArrayList<Path>();
    NavigableMap<Integer, Node> first = path.position.first.next();
    NavigableMap<Integer, Node> second = path.position.second.next();
    for (int from = 0, until; from < Alphabet.SIZE; from = until) {
      spent++;
      Node next = first.floorEntry(from).getValue();
      until = Objects.requireNonNullElse(first.higherKey(from), Alphabet.SIZE);
      if (!next.isDead()) {
        until = Math.min(until, Objects.requireNonNullElse(second.higherKey(from), Alphabet.SIZE));
        char c = Alphabet.best(from, until - 1);
        var position = new Position(next, second.floorEntry(from).getValue(), !Alphabet.isSpace(c));
        // Gherkin trims a step's text, so it neither starts nor ends with a space.
        if ((path.rest != null || position.isTrimmed) && isPromising.test(position)) {
          longer.add(new Path(position, path, c));
        }
      }
    }
    longer.sort(Comparator.comparingInt(next -> Alphabet.rank(next.character)));
    return longer;
  }

  private record Position(Node first, Node second, boolean isTrimmed) {}

  /** The end of a text: one character, and the rest that was read before it. */
  private record Path(Position position, @Nullable Path rest, char character) {
    String text() {
      var text = new StringBuilder();
      for (Path path = this; path.rest != null; path = path.rest) {
        text.append(path.character);
      }
      return text.toString();
    }
  }
}
