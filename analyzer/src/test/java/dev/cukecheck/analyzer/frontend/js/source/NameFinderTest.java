package dev.cukecheck.analyzer.frontend.js.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.frontend.js.source.NameFinder.Found;
import java.util.List;
import org.junit.jupiter.api.Test;

class NameFinderTest {
  @Test
  void findsNamesOnlyWhereAnIdentifierStarts() {
    assertThat(new NameFinder(List.of("Given", "When")).in("When(xGiven, a.Given, éWhen)"))
        .containsExactly(new Found("When", 0), new Found("Given", 15));
  }

  @Test
  void findsShortNamesAndThoseInOtherScripts() {
    assertThat(new NameFinder(List.of("$", "Дано", "假如")).in("'😀' $() Дано() 假如()"))
        .containsExactly(new Found("$", 5), new Found("Дано", 9), new Found("假如", 16));
  }
}
