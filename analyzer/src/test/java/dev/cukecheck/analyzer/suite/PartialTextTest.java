package dev.cukecheck.analyzer.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PartialTextTest {
  @Test
  void neighbouringHolesBecomeOne() {
    PartialText text =
        PartialText.of("I open ")
            .concat(PartialText.UNKNOWN)
            .concat(PartialText.UNKNOWN)
            .concat(PartialText.of(" now"));

    assertThat(text.fragments()).containsExactly("I open ", " now");
  }

  @Test
  void fragmentsMayNotOverlap() {
    var text = new PartialText(List.of("ab", "b", "bc"));

    assertThat(text.couldBe("abbbc")).isTrue();
    assertThat(text.couldBe("ab-b-bc")).isTrue();
    assertThat(text.couldBe("abbc")).isFalse();
  }
}
