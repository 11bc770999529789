package dev.cukecheck.analyzer.frontend.kit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SharedEndsTest {
  @ParameterizedTest
  @CsvSource({
    "a-red-cat, a-black-cat, a-, -cat",
    "a😀, a😢, a, ''",
    "😀a😢, 😀b😢, 😀, 😢",
    "'', a, '', ''"
  })
  void areWholeCharacters(String one, String other, String start, String end) {
    assertThat(SharedEnds.start(one, other)).isEqualTo(start);
    assertThat(SharedEnds.end(one, other)).isEqualTo(end);
  }
}
