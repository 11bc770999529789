package dev.cukecheck.approval.result;

import java.util.Locale;

/**
 * Why a run gave no stream to judge.
 *
 * @param stderr an excerpt of what the implementation wrote to standard error
 */
public record SampleError(Kind kind, String message, String stderr) {

  /** The ways in which a run breaks down. */
  public enum Kind {
    HANG,
    CRASH,
    /** It gave up before it started a run, as on an option that it lacks. */
    REFUSED,
    NO_OUTPUT,
    GARBAGE,
    NO_REFERENCE,
    BROKEN_REFERENCE
  }

  public String headline() {
    return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ') + ": " + message;
  }
}
