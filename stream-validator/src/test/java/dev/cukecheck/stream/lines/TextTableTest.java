package dev.cukecheck.stream.lines;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TextTableTest {
  @Test
  void numbersTextsOfAnyKindWhileItGrowsAndHashesCollide() {
    // "Aa" and "BB" have the same hash.
    List<String> openings = List.of("Aa", "BB", "é", "я", "a\ud800", "x".repeat(252), "");
    var random = new Random(1);
    var table = new TextTable();
    var numbers = new HashMap<String, Integer>();
    for (int round = 0; round < 20_000; round++) {
      String ending = round % 1_000 == 0 ? "" : String.valueOf(random.nextInt(2_000));
      String text = openings.get(random.nextInt(openings.size())) + ending;
      assertThat(table.numberOf(text)).isEqualTo(numbers.getOrDefault(text, -1));
      numbers.putIfAbsent(text, numbers.size());
      assertThat(table.add(text)).isEqualTo(numbers.get(text));
    }

    numbers.forEach((text, number) -> assertThat(table.text(number)).isEqualTo(text));
  }
}
