package dev.cukecheck.analyzer.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class WorkerPoolTest {
  private static final List<Integer> NUMBERS = IntStream.range(0, 1000).boxed().toList();

  @AutoClose private final WorkerPool pool = new WorkerPool();

  @Test
  void aChoreMayWaitForItsTaskAndIsDoneWhenThatReturns() {
    var result = new CompletableFuture<String>();
    var seen = new AtomicReference<String>();
    try (var pool = new WorkerPool()) {
      boolean first =
          pool.run(
              () ->
                  WorkerPool.alongside(
                      () -> result.complete("done"),
                      () -> seen.compareAndSet(null, result.join())));
      assertThat(first).isTrue();
    }
    assertThat(seen).hasValue("done");
  }

  @Test
  void nestedWorkKeepsItsOrder() {
    assertThat(
            pool.run(
                () ->
                    WorkerPool.map(NUMBERS, n -> WorkerPool.map(List.of(n, n), m -> m).getLast())))
        .isEqualTo(NUMBERS);
  }

  @Test
  void filteringKeepsTheOrder() {
    assertThat(pool.run(() -> WorkerPool.filter(NUMBERS, n -> n % 400 == 1)))
        .containsExactly(1, 401, 801);
  }

  @Test
  void theFirstItemsFailureWins() {
    assertThatThrownBy(
            () ->
                pool.run(
                    () -> WorkerPool.map(NUMBERS, n -> n < 500 ? n : Integer.parseInt("#" + n))))
        .isInstanceOf(NumberFormatException.class)
        .hasMessageContaining("#500");
  }

  @Test
  void cancellingStopsWhatIsUnderWayAndNothingLater() {
    var started = new AtomicInteger();
    assertThatThrownBy(
            () ->
                pool.run(
                    () ->
                        WorkerPool.map(
                            NUMBERS,
                            _ -> {
                              pool.cancel();
                              return started.incrementAndGet();
                            })))
        .isInstanceOf(CancellationException.class);

    assertThat(started).hasValueLessThanOrEqualTo(Runtime.getRuntime().availableProcessors());
    assertThat(pool.run(() -> WorkerPool.map(NUMBERS, n -> n))).isEqualTo(NUMBERS);
  }
}
