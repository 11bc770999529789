package dev.cukecheck.analyzer.suite;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out when it is first needed. For one thread at a time. */
public final class Lazy<T> {
  private final Supplier<T> work;
  private @Nullable T value;

  public Lazy(Supplier<T> work) {
    this.work = work;
  }

  public T get() {
    if (value == null) {
      value = work.get();
    }
    return value;
  }
}
