package dev.cukecheck.stream.rules;

import org.jspecify.annotations.Nullable;

/** One execution of a run hook. */
final class StartedRunHook extends Declared {
  final @Nullable LineTimestamp start;
  int finishedAt;
  boolean unjudged;

  StartedRunHook(int line, @Nullable LineTimestamp start) {
    super(Kind.STARTED_RUN_HOOK, line);
    this.start = start;
  }

  @Override
  void stopJudging() {
    unjudged = true;
  }
}
