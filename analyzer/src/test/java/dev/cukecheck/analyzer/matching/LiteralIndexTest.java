package dev.cukecheck.analyzer.matching;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LiteralIndexTest {
  private final Random random = new Random(3);

  @Test
  void findsExactlyTheLiteralsThatATextContains() {
    List<String> literals = Stream.generate(() -> word(7)).limit(300).toList();
    var index = new LiteralIndex<String>();
    literals.forEach(literal -> index.add(literal, literal));

    for (int i = 0; i < 300; i++) {
      String text = word(15);
      assertThat(Set.copyOf(index.find(text)))
          .isEqualTo(literals.stream().filter(text::contains).collect(Collectors.toSet()));
    }
  }

  private String word(int longest) {
    return random
        .ints(random.nextInt(longest), 'a', 'd')
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }
}
