package dev.cukecheck.stream.rules;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which steps of an attempt have started and finished, and when. Lines are zero until then. */
final class Progress {
  final int[] startedAt;
  final int[] finishedAt;

  /** The index of the step that started last, or -1. */
  int current = -1;

  @Nullable LineTimestamp currentStart;

  /** A step started while another was open; only that one's finish proves the overlap. */
  @Nullable StreamFault overlap;

  /** By the index of a step that had not started: a fault, once it does. */
  final Map<Integer, StreamFault> earlyAttachments = new HashMap<>();

  /** The first result that is not a pass. */
  @Nullable UnsuccessfulResult stopped;

  private @Nullable LineTimestamp clock;
  private @Nullable StreamFault timeWentBack;
  private boolean timeIsAtFault;

  Progress(int steps, @Nullable LineTimestamp start) {
    startedAt = new int[steps];
    finishedAt = new int[steps];
    clock = start;
  }

  boolean isOpen(int step) {
    return startedAt[step] > 0 && finishedAt[step] == 0;
  }

  /** The first step that has not finished, or -1. */
  int firstUnfinished() {
    for (int step = 0; step < finishedAt.length; step++) {
      if (finishedAt[step] == 0) {
        return step;
      }
    }
    return -1;
  }

  /** Moves the attempt's clock on; {@code inOrder} is false if an error covers this timestamp. */
  void tick(@Nullable LineTimestamp now, EnvelopeField message, boolean inOrder) {
    timeIsAtFault |= !inOrder;
    if (now == null) {
      return;
    }
    if (clock != null && now.isBefore(clock) && timeWentBack == null) {
      timeWentBack =
          StreamFault.of(
                  StreamRule.TIME_IN_ATTEMPT,
                  message.get("timestamp"),
                  "time goes back within the attempt, from " + clock + " to " + now)
              .against(clock.line(), "the later time");
    }
    clock = now;
  }

  Optional<StreamFault> timeWentBack() {
    return timeIsAtFault ? Optional.empty() : Optional.ofNullable(timeWentBack);
  }
}
