package dev.cukecheck.diagnostics;

/** Where a source's lines end, so that its parser and its frames count them alike. */
public final class LineEnds {
  private LineEnds() {}

  /** The text, with line feeds if it ends all its lines with a carriage return alone. */
  public static String withLineFeeds(String text) {
    return text.indexOf('\n') < 0 ? text.replace('\r', '\n') : text;
  }
}
