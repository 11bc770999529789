package dev.cukecheck.analyzer.frontend.ruby.eval;

import org.jspecify.annotations.Nullable;

/** The place of a variable or constant. */
public final class Slot {
  private @Nullable Value value;

  public Slot(@Nullable Value value) {
    this.value = value;
  }

  /** The value; null where nothing has been assigned. */
  public @Nullable Value get() {
    return value;
  }

  public void set(@Nullable Value value) {
    this.value = value;
  }
}
