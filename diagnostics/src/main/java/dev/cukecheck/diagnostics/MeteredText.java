package dev.cukecheck.diagnostics;

import java.util.regex.Pattern;

/**
 * A text that may be read only so often. The JDK's regex engine has no limit of its own, but it
 * must read the text to go on, so this bounds backtracking without a clock.
 */
public final class MeteredText implements CharSequence {

  /** The text was read more often than allowed. */
  public static final class SpentException extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private static final Pattern COUNTED_GROUP = Pattern.compile("\\)\\{(\\d+)");
  private static final int MOST_EMPTY_ROUNDS = 1_000_000;

  private final String text;
  private int readsLeft;

  public MeteredText(String text, int mostReads) {
    this.text = text;
    this.readsLeft = mostReads;
  }

  /** Whether the engine must read to go on. Counted groups can match nothing, again and again. */
  public static boolean bounds(String regex) {
    return COUNTED_GROUP
            .matcher(regex)
            .results()
            .mapToDouble(count -> Math.max(1, Double.parseDouble(count.group(1))))
            .reduce(1, (a, b) -> a * b)
        <= MOST_EMPTY_ROUNDS;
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
