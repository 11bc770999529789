package dev.cukecheck.analyzer.frontend.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BudgetTest {
  private final Budget budget = new Budget(100_000, 2);

  @Test
  void aTaskPaysForTheTasksInsideIt() {
    assertThat(
            budget.within(
                10,
                () -> {
                  assertThat(budget.within(3, () -> budget.spend(4))).isFalse();
                  budget.spend(6);
                }))
        .isTrue();
    assertThat(
            budget.within(
                10,
                () -> {
                  assertThat(budget.within(50, () -> budget.spend(6))).isTrue();
                  budget.spend(6);
                }))
        .isFalse();
  }

  @Test
  void separateWorkIsNotCharged() {
    assertThat(
            budget.within(
                1,
                () -> {
                  assertThat(budget.separately(50, () -> spending(40))).contains(40);
                  assertThat(budget.separately(50, () -> spending(60))).isEmpty();
                  budget.spend(1);
                }))
        .isTrue();
  }

  @Test
  void depthIsRestoredAfterATaskGoesTooDeep() {
    assertThat(budget.within(10, () -> IntStream.range(0, 3).forEach(_ -> budget.enter())))
        .isFalse();
    assertThat(budget.within(10, budget::enter)).isTrue();
  }

  @Test
  void aSpentProgramStillAffordsSmallTasks() {
    budget.spend(100_000);
    assertThat(budget.within(50_000, () -> budget.spend(10_000))).isFalse();
    assertThat(budget.within(50_000, () -> budget.spend(100))).isTrue();
  }

  private int spending(int steps) {
    budget.spend(steps);
    return steps;
  }
}
