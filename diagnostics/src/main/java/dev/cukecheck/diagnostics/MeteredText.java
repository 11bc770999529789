package dev.cukecheck.diagnostics;

/**
 * A text that may be read only so often. The JDK's regex engine has no limit of its own, but it
 * must read the text to go on, so this bounds backtracking without a clock.
 */
public final class MeteredText implements CharSequence {

  /** The text was read more often than allowed. */
  public static final class SpentException extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private final String text;
  private int readsLeft;

  public MeteredText(String text, int mostReads) {
    this.text = text;
    this.readsLeft = mostReads;
  }

  @Override
  public char charAt(int index) {
    if (--readsLeft < 0) {
      throw new SpentException();
    }
    return text.charAt(index);
  }

  @Override
  public int length() {
    return text.length();
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return text.subSequence(start, end);
  }

  @Override
  public String toString() {
    return text;
  }
}
