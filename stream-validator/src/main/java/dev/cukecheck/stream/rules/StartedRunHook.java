package dev.cukecheck.stream.rules;

import org.jspecify.annotations.Nullable;

/** One execution of a run hook. */
final class StartedRunHook extends Declared {
  final @Nullable Stamp start;
  int finishedAt;
  boolean derailed;

  StartedRunHook(int line, @Nullable Stamp start) {
    super(Kind.STARTED_RUN_HOOK, line);
    this.start = start;
  }

  @Override
  void derail() {
    derailed = true;
  }
}
