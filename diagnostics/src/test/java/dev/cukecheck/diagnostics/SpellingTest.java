package dev.cukecheck.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SpellingTest {
  private static final List<String> KNOWN = List.of("warning", "error", "off");

  @Test
  void aNearNameIsSuggestedWhateverItsCase() {
    assertThat(Spelling.unknown("severity", "WARNIG", KNOWN))
        .isEqualTo("unknown severity `WARNIG`; did you mean `warning`?");
  }

  @Test
  void whereNoneIsNearAllAreListed() {
    assertThat(Spelling.unknown("severity", "critical", KNOWN))
        .isEqualTo("unknown severity `critical`; expected one of error, off, warning");
  }
}
