package dev.cukecheck.analyzer.gate;

import java.util.Set;

/** How much two sets share, from 0 to 1 (Dice's coefficient). */
final class SetSimilarity {
  static final double HALF = 0.5;

  private SetSimilarity() {}

  static double of(Set<String> one, Set<String> other) {
    int total = one.size() + other.size();
    return total == 0 ? 1 : 2.0 * one.stream().filter(other::contains).count() / total;
  }
}
