package dev.cukecheck.approval.comparison;

import dev.cukecheck.stream.lines.TextTable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Which id of the expected stream each id of the actual one stands for. */
final class IdPairs {
  private final TextTable actual;
  private final TextTable expected;

  /** Both ids by their numbers, or -1. */
  private final int[] pairs;

  IdPairs(TextTable actual, TextTable expected) {
    this.actual = actual;
    this.expected = expected;
    pairs = new int[actual.size()];
    Arrays.fill(pairs, -1);
  }

  /** Each id is as its stream wrote it. */
  void put(String actualId, String expectedId) {
    pairs[actual.numberOf(actualId)] = expected.numberOf(expectedId);
  }

  @Nullable String get(String actualId) {
    int number = actual.numberOf(actualId);
    return number < 0 || pairs[number] < 0 ? null : expected.text(pairs[number]);
  }
}
