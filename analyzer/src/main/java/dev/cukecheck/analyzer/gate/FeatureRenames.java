package dev.cukecheck.analyzer.gate;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.toSet;

import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Suite;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Follows renamed feature files, as Git does: a file that went and one that came, mostly alike. */
final class FeatureRenames {
  private FeatureRenames() {}

  private record Move(String from, String to, double likeness) {
    boolean keepsName() {
      return RootPaths.name(from).equals(RootPaths.name(to));
    }
  }

  /** For each renamed feature, by today's path, its earlier one. */
  static Map<String, String> formerPaths(Suite then, Suite now) {
    Map<String, Set<String>> gone = textsOnlyIn(then, now);
    Map<String, Set<String>> come = textsOnlyIn(now, then);
    var formerPaths = new HashMap<String, String>();

    // Most files of a moved folder keep their name and steps, and need not be compared in pairs.
    Map<List<?>, ArrayDeque<String>> unchanged = new HashMap<>();
    gone.forEach(
        (from, texts) ->
            unchanged
                .computeIfAbsent(List.of(RootPaths.name(from), texts), _ -> new ArrayDeque<>())
                .add(from));
    come.forEach(
        (to, texts) -> {
          ArrayDeque<String> same = unchanged.get(List.of(RootPaths.name(to), texts));
          if (same != null && !same.isEmpty()) {
            formerPaths.put(to, same.removeFirst());
          }
        });
    formerPaths.values().forEach(gone::remove);
    formerPaths.keySet().forEach(come::remove);

    var moves = new ArrayList<Move>();
    come.forEach(
        (to, texts) ->
            gone.forEach(
                (from, oldTexts) -> {
                  double likeness = SetSimilarity.of(oldTexts, texts);
                  if (likeness > SetSimilarity.HALF) {
                    moves.add(new Move(from, to, likeness));
                  }
                }));
    moves.sort(comparingDouble(Move::likeness).thenComparing(Move::keepsName).reversed());
    var taken = new HashSet<String>();
    for (Move move : moves) {
      if (!formerPaths.containsKey(move.to()) && taken.add(move.from())) {
        formerPaths.put(move.to(), move.from());
      }
    }
    return formerPaths;
  }

  private static Map<String, Set<String>> textsOnlyIn(Suite suite, Suite other) {
    var texts = new TreeMap<String, Set<String>>();
    suite
        .features()
        .forEach(
            (path, feature) -> {
              if (!other.features().containsKey(path)) {
                texts.put(path, feature.steps().stream().map(FeatureStep::text).collect(toSet()));
              }
            });
    return texts;
  }
}
