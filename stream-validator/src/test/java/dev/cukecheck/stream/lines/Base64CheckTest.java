package dev.cukecheck.stream.lines;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Base64;
import java.util.Random;
import org.junit.jupiter.api.Test;

class Base64CheckTest {
  @Test
  void agreesWithTheJdksDecoder() {
    var random = new Random(1);
    String characters = "aZ9+/aZ9+/===-\n é";
    for (int round = 0; round < 20_000; round++) {
      var text = new StringBuilder();
      random
          .ints(random.nextInt(10), 0, characters.length())
          .forEach(i -> text.append(characters.charAt(i)));

      assertThat(Base64Check.faultIn(text.toString()).isEmpty())
          .as("%s", text)
          .isEqualTo(decodes(text.toString()));
    }
  }

  private static boolean decodes(String text) {
    try {
      return Base64.getDecoder().decode(text) != null;
    } catch (IllegalArgumentException _) {
      return false;
    }
  }
}
