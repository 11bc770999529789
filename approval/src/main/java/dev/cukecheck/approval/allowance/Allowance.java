package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.MessagePairing;
import dev.cukecheck.approval.comparison.WorkingStream;
import java.util.Set;

/** A named kind of difference that is forgiven. To add one, list it in {@link Allowances}. */
public interface Allowance {

  /** Its name in profiles and reports, and that of its page. */
  String name();

  /** Removes or rewrites what is forgiven. It is called for each of the two streams. */
  default void normalize(WorkingStream stream) {}

  /** For an allowance whose reach depends on what the expected stream holds. */
  default void normalize(WorkingStream actual, WorkingStream expected) {
    normalize(actual);
    normalize(expected);
  }

  /** For an allowance that needs to know which messages correspond. */
  default void reconcile(MessagePairing pairing) {}

  /** The default allowances that are switched off while this one is in use. */
  default Set<String> replaces() {
    return Set.of();
  }

  /** False for one so broad that naming it as the remedy for a difference would mislead. */
  default boolean isSuggested() {
    return true;
  }
}
