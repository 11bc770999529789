package dev.cukecheck.approval.comparison;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;

class PlaceTest {
  private static final Set<Place> TAGS = Set.of(new Place("$.pickle.tags", 1, 2));

  @Test
  void isWithinItselfAndTheValuesAroundItOnTheSameLines() {
    assertThat(new Place("$.pickle.tags", 1, 2).isWithin(TAGS)).isTrue();
    assertThat(new Place("$.pickle.tags[0].name", 1, 2).isWithin(TAGS)).isTrue();
    assertThat(new Place("$.pickle.tagsOfOld", 1, 2).isWithin(TAGS)).isFalse();
    assertThat(new Place("$.pickle.tags[0]", 1, 3).isWithin(TAGS)).isFalse();
  }

  @Test
  void aFieldsNameMayHaveThousandsOfDots() {
    assertThat(new Place("$.pickle.tags" + ".".repeat(30_000), 1, 2).isWithin(TAGS)).isTrue();
  }
}
