package dev.cukecheck.analyzer.similarity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '§',
      textBlock =
          """
          I see the cart        | I do not see the cart         | true
          I see the cart        | I don't see the cart          | true
          I enable sync         | I am disabling sync           | true
          the form is valid     | the form is invalid           | true
          je vois le panier     | je ne vois pas le panier      | true
          I cannot pay          | I can never pay               | false
          I see the put request | I see the input request       | false
          a valid or invalid id | a valid or invalid name       | false
          I see a note          | I see a notice                | false
          """)
  void oppositesAreToldApart(String left, String right, boolean opposed) {
    assertThat(Wording.opposes(left, right)).isEqualTo(opposed);
    assertThat(Wording.opposes(right, left)).isEqualTo(opposed);
  }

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
