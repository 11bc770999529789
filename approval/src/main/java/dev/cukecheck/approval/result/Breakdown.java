package dev.cukecheck.approval.result;

import java.util.Locale;

/**
 * Why a run gave no stream to judge.
 *
 * @param stderr an excerpt of what the implementation wrote to standard error
 */
public record Breakdown(Kind kind, String message, String stderr) {

  /** The ways in which a run breaks down. */
  public enum Kind {
    HANG,
    CRASH,
    NO_OUTPUT,
    GARBAGE,
    NO_REFERENCE
  }

  public String headline() {
    return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ') + ": " + message;
  }
}
