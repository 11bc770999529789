package dev.cukecheck.analyzer.frontend.ruby.eval;

import org.jspecify.annotations.Nullable;

/** The place of a variable or constant. */
final class Slot {
  /** Null where nothing has been assigned. */
  @Nullable Value value;

  Slot(@Nullable Value value) {
    this.value = value;
  }
}
