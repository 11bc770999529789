package dev.cukecheck.analyzer.similarity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class WordingTest {
  @Test
  void theLargerMeasureCounts() {
    assertThat(Wording.similarity("martha", "marhta")).isCloseTo(0.961, within(0.001));
    assertThat(Wording.similarity("xabcdefghia", "aabcdefghix")).isGreaterThanOrEqualTo(9 / 11.0);
    assertThat(Wording.similarity("abc", "xyz")).isZero();
  }

  @Test
  void hugeTextsAreScoredByTheirEnds() {
    String half = "a".repeat(100_000);
    assertThat(Wording.similarity(half + "b" + half, half + "c" + half)).isBetween(0.999, 0.999999);
  }
}
