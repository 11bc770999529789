package dev.cukecheck.analyzer.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A session's threads, whose stacks are deep enough for any syntax tree that we accept. Code that
 * {@link #run} started finds its pool by itself; any other code works on its own thread.
 */
public final class WorkerPool implements AutoCloseable {
  private static final long STACK_BYTES = 256L << 20;
  private static final ScopedValue<Job> JOB = ScopedValue.newInstance();

  private final ExecutorService threads =
      Executors.newCachedThreadPool(
          Thread.ofPlatform().name("analyzer").daemon().stackSize(STACK_BYTES).factory());
  private final Semaphore idleCores = new Semaphore(Runtime.getRuntime().availableProcessors() - 1);
  private final AtomicInteger cancellations = new AtomicInteger();

  private record Job(WorkerPool pool, int cancellationsAtStart) {
    <R> CompletableFuture<R> start(Supplier<R> task) {
      return CompletableFuture.supplyAsync(
          () -> ScopedValue.where(JOB, this).call(task::get), pool.threads);
    }
  }

  /** Waits for a task's result, and throws what it throws. */
  public <R> R run(Supplier<R> task) {
    return JOB.isBound() ? task.get() : join(new Job(this, cancellations.get()).start(task));
  }

  public void execute(Runnable task) {
    var _ =
        run(
            () -> {
              task.run();
              return true;
            });
  }

  /** Makes every task that is under way throw {@link CancellationException} at its next check. */
  public void cancel() {
    cancellations.incrementAndGet();
  }

  /** For long loops, which should stop when their result is no longer wanted. */
  public static void checkCancelled() {
    if (JOB.isBound() && JOB.get().pool.cancellations.get() != JOB.get().cancellationsAtStart) {
      throw new CancellationException("the analysis was cancelled");
    }
  }

  /**
   * Maps on idle cores and keeps the order. If several items fail, the first one's failure wins.
   */
  public static <T, R> List<R> map(List<T> items, Function<? super T, ? extends R> function) {
    var results = new AtomicReferenceArray<R>(items.size());
    var failures = new ConcurrentSkipListMap<Integer, Throwable>();
    var next = new AtomicInteger();
    Supplier<Boolean> work =
        () -> {
          for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
            try {
              checkCancelled();
              results.set(i, function.apply(items.get(i)));
            } catch (RuntimeException | Error e) {
              failures.put(i, e);
              next.set(items.size());
            }
          }
          return true;
        };
    var helpers = new ArrayList<CompletableFuture<?>>();
    while (JOB.isBound()
        && helpers.size() + 1 < items.size()
        && JOB.get().pool.idleCores.tryAcquire()) {
      Semaphore cores = JOB.get().pool.idleCores;
      helpers.add(JOB.get().start(work).whenComplete((_, _) -> cores.release()));
    }
    var _ = work.get();
    helpers.forEach(WorkerPool::join);
    if (!failures.isEmpty()) {
      throw unchecked(failures.firstEntry().getValue());
    }
    return IntStream.range(0, items.size()).mapToObj(results::get).toList();
  }

  /** Filters on idle cores and keeps the order. */
  public static <T> List<T> filter(List<T> items, Predicate<? super T> test) {
    List<Boolean> kept = map(items, test::test);
    return IntStream.range(0, items.size()).filter(kept::get).mapToObj(items::get).toList();
  }

  /**
   * Gives a task's result once a chore is done too. The chore has a thread and claims no core, so
   * it may wait for the task without slowing it.
   */
  public static <R> R alongside(Supplier<R> task, Supplier<?> chore) {
    if (!JOB.isBound()) {
      var _ = chore.get();
      return task.get();
    }
    CompletableFuture<?> started = JOB.get().start(chore);
    try {
      return task.get();
    } finally {
      join(started);
    }
  }

  @Override
  public void close() {
    cancel();
    threads.shutdown();
  }

  private static <R> R join(CompletableFuture<R> future) {
    try {
      return future.join();
    } catch (CompletionException e) {
      throw unchecked(e.getCause() == null ? e : e.getCause());
    }
  }

  private static RuntimeException unchecked(Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    return failure instanceof RuntimeException known ? known : new CompletionException(failure);
  }
}
