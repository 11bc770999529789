package dev.cukecheck.analyzer.concurrent;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Runs work on threads whose stacks are deep enough for any syntax tree that we accept. */
public final class Parallel {
  private static final long STACK_BYTES = 256L << 20;

  private Parallel() {}

  /** Maps on all cores and keeps the order. If several items fail, the first one's failure wins. */
  public static <T, R> List<R> map(List<T> items, Function<? super T, ? extends R> function) {
    var results = new AtomicReferenceArray<R>(items.size());
    var failures = new ConcurrentSkipListMap<Integer, Throwable>();
    var next = new AtomicInteger();
    Runnable work =
        () -> {
          for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
            try {
              results.set(i, function.apply(items.get(i)));
            } catch (RuntimeException | Error e) {
              failures.put(i, e);
              next.set(items.size());
            }
          }
        };
    runOnWorkers(work, Math.min(items.size(), Runtime.getRuntime().availableProcessors()));
    if (!failures.isEmpty()) {
      Throwable first = failures.firstEntry().getValue();
      if (first instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) first;
    }
    return IntStream.range(0, items.size()).mapToObj(results::get).toList();
  }

  public static <R> R onLargeStack(Supplier<R> task) {
    return Parallel.<Supplier<R>, R>map(List.of(task), Supplier::get).getFirst();
  }

  private static void runOnWorkers(Runnable work, int count) {
    boolean joinIn = Thread.currentThread() instanceof Worker;
    var workers = new ArrayList<Worker>();
    for (int i = joinIn ? 1 : 0; i < count; i++) {
      workers.add(new Worker(work));
      workers.getLast().start();
    }
    if (joinIn) {
      work.run();
    }
    try {
      for (Worker worker : workers) {
        worker.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CannotCheckException("interrupted", e);
    }
  }

  private static final class Worker extends Thread {
    Worker(Runnable work) {
      super(null, work, "analyzer", STACK_BYTES);
      setDaemon(true);
    }
  }
}
