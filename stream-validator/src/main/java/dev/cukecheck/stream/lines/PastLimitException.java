package dev.cukecheck.stream.lines;

/** A line is past one of the stated limits. */
final class PastLimitException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  PastLimitException(String message) {
    super(message);
  }
}
