package dev.cukecheck.analyzer.frontend.ruby.eval;

import org.jspecify.annotations.Nullable;

/** The place of a variable or constant. */
final class Slot {
  private @Nullable Value value;

  Slot(@Nullable Value value) {
    this.value = value;
  }

  /** The value; null where nothing has been assigned. */
  @Nullable Value get() {
    return value;
  }

  void set(@Nullable Value value) {
    this.value = value;
  }
}
