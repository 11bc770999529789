package dev.cukecheck.analyzer.pattern.regex;

/** The regex's own language refuses it. */
public final class InvalidRegexException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InvalidRegexException(String reason) {
    super(reason, null, false, false);
  }
}
