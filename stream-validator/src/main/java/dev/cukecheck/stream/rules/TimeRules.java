package dev.cukecheck.stream.rules;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Timestamps and durations. */
final class TimeRules {
  private static final long MOST_NANOS = 999_999_999;
  private static final Pattern DIGITS = Pattern.compile("-?\\d{1,18}");

  private final StreamFaults faults;

  TimeRules(StreamFaults faults) {
    this.faults = faults;
  }

  /** A message's timestamp; null if it is absent or at fault. */
  @Nullable LineTimestamp stamp(EnvelopeField message) {
    EnvelopeField timestamp = message.get("timestamp");
    Long seconds = seconds(timestamp.get("seconds"));
    Long nanos = nanos(timestamp);
    return seconds == null || nanos == null
        ? null
        : new LineTimestamp(seconds, nanos.intValue(), message.line());
  }

  void duration(EnvelopeField result) {
    EnvelopeField duration = result.get("duration");
    EnvelopeField seconds = duration.get("seconds");
    Long value = seconds(seconds);
    if (nanos(duration) != null && value != null && value < 0) {
      faults.report(StreamFault.of(StreamRule.TIME_RANGE, seconds, "the duration is negative"));
    }
  }

  /** Whether the finish is in order, as far as is known. */
  boolean finishesAfterStart(
      String noun,
      @Nullable LineTimestamp start,
      @Nullable LineTimestamp finish,
      EnvelopeField message) {
    if (start == null || finish == null || !finish.isBefore(start)) {
      return true;
    }
    faults.report(
        StreamFault.of(
                StreamRule.FINISH_AFTER_START,
                message.get("timestamp"),
                "the %s finishes at %s, before its start at %s".formatted(noun, finish, start))
            .against(start.line(), "its start"));
    return false;
  }

  /** Before protocol 16, seconds were written as a string. */
  private static @Nullable Long seconds(EnvelopeField seconds) {
    String digits = seconds.text();
    if (digits != null && DIGITS.matcher(digits).matches()) {
      return Long.parseLong(digits);
    }
    return seconds.integer();
  }

  private @Nullable Long nanos(EnvelopeField time) {
    EnvelopeField nanos = time.get("nanos");
    Long value = nanos.integer();
    if (value != null && (value < 0 || value > MOST_NANOS)) {
      faults.report(
          StreamFault.of(StreamRule.TIME_RANGE, nanos, "nanos is outside 0 to " + MOST_NANOS));
      return null;
    }
    return value;
  }
}
