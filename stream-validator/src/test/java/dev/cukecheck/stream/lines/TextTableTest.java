package dev.cukecheck.stream.lines;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TextTableTest {
  private static final long MULTIPLIER = new Random(1).nextLong() | 1;

  @Test
  void numbersTextsOfAnyKindWhileItGrows() {
    assertNumbers(new TextTable(MULTIPLIER), 20_000);
  }

  @Test
  void tellsTextsApartWhoseHashesAreEqual() {
    assertNumbers(new TextTable(0), 1_000);
  }

  @Test
  void spreadsTextsThatShareJavasHashCode() {
    List<String> texts =
        IntStream.range(1_024, 2_048)
            .mapToObj(bits -> Integer.toBinaryString(bits).replace("0", "Aa").replace("1", "BB"))
            .toList();

    assertThat(texts.stream().map(String::hashCode).distinct()).hasSize(1);
    assertThat(texts.stream().map(new TextTable(MULTIPLIER)::hashOf)).doesNotHaveDuplicates();
  }

  private static void assertNumbers(TextTable table, int rounds) {
    List<String> openings = List.of("Aa", "BB", "é", "я", "a\ud800", "x".repeat(252), "");
    var random = new Random(1);
    var numbers = new HashMap<String, Integer>();
    for (int round = 0; round < rounds; round++) {
      String ending = round % 1_000 == 0 ? "" : String.valueOf(random.nextInt(2_000));
      String text = openings.get(random.nextInt(openings.size())) + ending;
      assertThat(table.numberOf(text)).isEqualTo(numbers.getOrDefault(text, -1));
      numbers.putIfAbsent(text, numbers.size());
      assertThat(table.add(text)).isEqualTo(numbers.get(text));
    }

    numbers.forEach((text, number) -> assertThat(table.text(number)).isEqualTo(text));
  }
}
