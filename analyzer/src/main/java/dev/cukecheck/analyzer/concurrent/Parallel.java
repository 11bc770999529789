package dev.cukecheck.analyzer.concurrent;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Use {@link WorkerPool}. */
public final class Parallel {
  private static final WorkerPool POOL = new WorkerPool();

  private Parallel() {}

  public static <T, R> List<R> map(List<T> items, Function<? super T, ? extends R> function) {
    return POOL.run(() -> WorkerPool.map(items, function));
  }

  public static <R> R onLargeStack(Supplier<R> task) {
    return POOL.run(task);
  }
}
