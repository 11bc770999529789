package dev.cukecheck.analyzer.frontend.js.value;

/** The values that are keywords. */
public enum Constant implements Value {
  UNDEFINED,
  NULL,
  TRUE,
  FALSE;

  public static Constant of(boolean value) {
    return value ? TRUE : FALSE;
  }
}
