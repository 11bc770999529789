package dev.cukecheck.analyzer.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SharedListTest {
  private final List<String> common = SharedList.of(List.of("b", "c"));
  private final List<String> all =
      SharedList.concat(List.of(List.of("a"), List.of(), common, List.of("d")));

  @Test
  void isLikeAnyOtherListOfItsItems() {
    List<String> plain = List.of("a", "b", "c", "d");
    assertThat(all).isEqualTo(plain).isEqualTo(SharedList.of(plain)).hasSameHashCodeAs(plain);
    assertThat(all).isNotEqualTo(common);
  }

  @Test
  void givesEachItemOfSeveralListsOnce() {
    assertThat(SharedList.distinct(List.of(common, all, List.of("a"))))
        .containsExactly("b", "c", "a", "d");
  }
}
