package dev.cukecheck.approval.comparison;

import java.util.regex.Pattern;

/** Recognizes the stack traces of any language. */
public final class StackTraces {
  /** A frame as languages write it: {@code steps.rb:4}, {@code line 4} or {@code at Steps.fail}. */
  private static final Pattern FRAME =
      Pattern.compile("(?m)\\.[A-Za-z]\\w{0,15}[:(]\\d|\\bline \\d|^[ \\t]*at \\S");

  private StackTraces() {}

  public static boolean hasFrame(String text) {
    return FRAME.matcher(text).find();
  }
}
