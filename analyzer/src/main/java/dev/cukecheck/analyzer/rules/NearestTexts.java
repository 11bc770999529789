package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * Finds the item whose text is nearest to another. An index of letter groups gives a shortlist, so
 * that a search does not compare with every item. For one thread at a time.
 */
final class NearestTexts<T> {
  private static final int GRAM = 4;
  private static final int SHORTLIST = 8;
  private static final double MIN_SIMILARITY = 0.6;

  /** A search takes the rarest letter groups first, and stops once it has met this many holders. */
  private static final int MAX_HOLDERS = 4_000;

  private final List<T> items = new ArrayList<>();
  private final List<String> texts = new ArrayList<>();
  private final Map<String, Holders> holders = new HashMap<>();

  /** For each text, the letter groups that it shares with the one being searched for. */
  private final int[] shared;

  private record Candidate(int position, double overlap) {}

  /** The positions of the texts that have a letter group. */
  private static final class Holders {
    int[] positions = new int[2];
    int count;

    void add(int position) {
      if (count == positions.length) {
        positions = Arrays.copyOf(positions, 2 * count);
      }
      if (count == 0 || positions[count - 1] != position) {
        positions[count++] = position;
      }
    }
  }

  NearestTexts(List<T> all, Function<T, List<String>> textsOf) {
    Iterator<List<String>> found = WorkerPool.map(all, textsOf).iterator();
    all.forEach(item -> found.next().forEach(text -> add(item, text)));
    shared = new int[texts.size()];
  }

  private void add(T item, String text) {
    eachGram(text, gram -> holders.computeIfAbsent(gram, _ -> new Holders()).add(texts.size()));
    items.add(item);
    texts.add(text);
  }

  Optional<T> nearest(String text, Predicate<T> eligible) {
    T best = null;
    double bestSimilarity = MIN_SIMILARITY;
    for (Candidate candidate : shortlist(text, eligible)) {
      String other = texts.get(candidate.position());
      double length = Math.max(text.length(), other.length());
      // A bound lets the comparison give up early on what can't be the best.
      int distance =
          new LevenshteinDistance((int) Math.ceil(length * (1 - bestSimilarity)))
              .apply(text, other);
      double similarity = distance < 0 ? 0 : 1 - distance / length;
      if (best == null ? similarity >= bestSimilarity : similarity > bestSimilarity) {
        best = items.get(candidate.position());
        bestSimilarity = similarity;
      }
    }
    return Optional.ofNullable(best);
  }

  /** The texts that share most letter groups with this one for their length, the best first. */
  private List<Candidate> shortlist(String text, Predicate<T> eligible) {
    var lists = new ArrayList<int[]>();
    var grams = new HashSet<String>();
    eachGram(text, grams::add);
    grams.stream()
        .map(holders::get)
        .filter(Objects::nonNull)
        .forEach(some -> lists.add(Arrays.copyOf(some.positions, some.count)));
    lists.sort(Comparator.comparingInt(list -> list.length));
    int taken = 0;
    for (int met = 0; taken < lists.size() && met < MAX_HOLDERS; met += lists.get(taken++).length) {
      for (int position : lists.get(taken)) {
        shared[position]++;
      }
    }
    var best = new ArrayList<Candidate>();
    double least = 0;
    for (int[] list : lists.subList(0, taken)) {
      for (int position : list) {
        double overlap =
            shared[position] == 0
                ? 0
                : (double) shared[position] / (texts.get(position).length() + text.length());
        shared[position] = 0;
        if (overlap > least && eligible.test(items.get(position))) {
          int at = best.size();
          while (at > 0 && best.get(at - 1).overlap() < overlap) {
            at--;
          }
          best.add(at, new Candidate(position, overlap));
          if (best.size() > SHORTLIST) {
            best.removeLast();
            least = best.getLast().overlap();
          }
        }
      }
    }
    return best;
  }

  private static void eachGram(String text, Consumer<String> action) {
    String padded = " " + text + " ";
    for (int i = 0; i + GRAM <= padded.length(); i++) {
      action.accept(padded.substring(i, i + GRAM));
    }
  }
}
