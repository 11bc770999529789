package dev.cukecheck.analyzer.pattern.regex;

/** We can't tell what the runner's regex engine would answer. This never means "no match". */
public final class UndecidedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public UndecidedException(String reason) {
    super(reason, null, false, false);
  }
}
