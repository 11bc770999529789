package dev.cukecheck.analyzer.similarity;

import java.util.List;

/** Two sequences as a common start, a stretch where each goes its own way, and a common end. */
record Difference<T>(List<T> prefix, List<T> left, List<T> right, List<T> suffix) {
  static <T> Difference<T> between(List<T> left, List<T> right) {
    int shorter = Math.min(left.size(), right.size());
    int start = 0;
    while (start < shorter && left.get(start).equals(right.get(start))) {
      start++;
    }
    int end = 0;
    while (start + end < shorter
        && left.get(left.size() - 1 - end).equals(right.get(right.size() - 1 - end))) {
      end++;
    }
    return new Difference<>(
        left.subList(0, start),
        left.subList(start, left.size() - end),
        right.subList(start, right.size() - end),
        left.subList(left.size() - end, left.size()));
  }

  int unchanged() {
    return prefix.size() + suffix.size();
  }
}
