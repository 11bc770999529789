package dev.cukecheck.analyzer.similarity.overlap;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Offers the pairs of patterns that cheap, sound tests cannot tell apart. */
public final class OverlapCandidates {
  private final BiConsumer<AcceptedTexts, AcceptedTexts> offer;

  private OverlapCandidates(BiConsumer<AcceptedTexts, AcceptedTexts> offer) {
    this.offer = offer;
  }

  /** Offers, perhaps repeatedly, each pair whose ordinary readings could have a text in common. */
  public static void byReadings(
      Collection<AcceptedTexts> patterns, BiConsumer<AcceptedTexts, AcceptedTexts> offer) {
    var byLength = new TreeMap<Integer, List<Reading>>();
    for (AcceptedTexts pattern : patterns) {
      for (List<WordForm> words : pattern.readings.words) {
        byLength
            .computeIfAbsent(words.size(), _ -> new ArrayList<>())
            .add(new Reading(pattern, words));
      }
    }
    var candidates = new OverlapCandidates(offer);
    byLength.values().forEach(readings -> candidates.join(readings, readings, true, 0));
    if (patterns.stream().anyMatch(pattern -> !pattern.readings.complete)) {
      byEdges(patterns, pattern -> !pattern.readings.complete, offer);
    }
  }

  /** Offers each pair, of which one is wanted, whose openings and closings agree. */
  public static void byEdges(
      Collection<AcceptedTexts> patterns,
      Predicate<AcceptedTexts> wanted,
      BiConsumer<AcceptedTexts, AcceptedTexts> offer) {
    List<Edges> sorted =
        patterns.stream()
            .map(
                one ->
                    new Edges(one, one.plain().opening(), one.plain().closing(), wanted.test(one)))
            .sorted(Comparator.comparing(Edges::opening))
            .toList();
    // In this order, the openings that a text extends are always the top of a stack.
    var shorter = new ArrayDeque<Edges>();
    var wantedShorter = new ArrayDeque<Edges>();
    for (Edges next : sorted) {
      for (Deque<Edges> stack : List.of(shorter, wantedShorter)) {
        while (!stack.isEmpty() && !next.opening.startsWith(stack.getLast().opening)) {
          stack.removeLast();
        }
      }
      for (Edges other : next.wanted ? shorter : wantedShorter) {
        if (next.closing.endsWith(other.closing) || other.closing.endsWith(next.closing)) {
          offer.accept(other.pattern, next.pattern);
        }
      }
      shorter.add(next);
      if (next.wanted) {
        wantedShorter.add(next);
      }
    }
  }

  /** Pairs readings that agree before a word, by splitting both sides on that word. */
  private void join(List<Reading> left, List<Reading> right, boolean oneSide, int at) {
    if (left.size() == 1
        && right.size() == 1
        && left.getFirst().pattern == right.getFirst().pattern) {
      return;
    }
    if (at == left.getFirst().words.size()) {
      for (Reading a : left) {
        right.stream()
            .filter(b -> a.pattern != b.pattern)
            .forEach(b -> offer.accept(a.pattern, b.pattern));
      }
      return;
    }
    Map<WordForm, List<Reading>> lefts = byWord(left, at);
    Map<WordForm, List<Reading>> rights = oneSide ? lefts : byWord(right, at);
    var wildcards = new ArrayList<>(rights.keySet());
    wildcards.removeIf(WordForm::isLiteral);
    var done = new HashSet<WordForm>();
    lefts.forEach(
        (word, readings) -> {
          if (word.isLiteral() && rights.containsKey(word)) {
            join(readings, rights.get(word), oneSide, at + 1);
          }
          for (WordForm other : word.isLiteral() ? wildcards : rights.keySet()) {
            if (word.couldEqual(other) && !done.contains(other)) {
              List<Reading> others = rights.getOrDefault(other, List.of());
              join(readings, others, oneSide && word.equals(other), at + 1);
            }
          }
          if (oneSide) {
            done.add(word);
          }
        });
  }

  private static Map<WordForm, List<Reading>> byWord(List<Reading> readings, int at) {
    var groups = new LinkedHashMap<WordForm, List<Reading>>();
    readings.forEach(
        reading ->
            groups.computeIfAbsent(reading.words.get(at), _ -> new ArrayList<>()).add(reading));
    return groups;
  }

  private record Reading(AcceptedTexts pattern, List<WordForm> words) {}

  private record Edges(AcceptedTexts pattern, String opening, String closing, boolean wanted) {}
}
