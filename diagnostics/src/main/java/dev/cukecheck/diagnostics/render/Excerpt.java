package dev.cukecheck.diagnostics.render;

import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.TerminalText;

/**
 * The part of a source line that a frame shows, made safe for a terminal.
 *
 * @param indent the terminal cells before the marked stretch
 * @param marked the terminal cells of the marked stretch, at least one
 */
record Excerpt(String text, int indent, int marked) {
  private static final int MAX_CODE_POINTS = 120;
  private static final int LEAD_IN = 30;

  /** Marks what the span covers of its first line; an empty span marks all of the line's text. */
  static Excerpt of(String line, Span span) {
    String text = line.stripTrailing();
    int length = text.codePointCount(0, text.length());
    boolean wholeLine = span.line() == span.endLine() && span.column() >= span.endColumn();
    int start =
        wholeLine && span.column() <= 1
            ? text.length() - text.stripLeading().length()
            : Math.clamp(span.column() - 1L, 0, length);
    int end =
        wholeLine || span.endLine() > span.line()
            ? length
            : Math.clamp(span.endColumn() - 1L, start, length);

    int from = length <= MAX_CODE_POINTS ? 0 : Math.max(0, start - LEAD_IN);
    int to = Math.min(length, from + MAX_CODE_POINTS);
    String cut = from > 0 ? "…" : "";
    String before = cut + shown(text, from, start);
    return new Excerpt(
        cut + shown(text, from, to) + (to < length ? "…" : ""),
        cells(before),
        Math.max(1, cells(shown(text, start, Math.min(end, to)))));
  }

  private static String shown(String text, int from, int to) {
    int start = text.offsetByCodePoints(0, from);
    return TerminalText.line(
        text.substring(start, text.offsetByCodePoints(start, to - from)).replace("\t", "    "));
  }

  private static int cells(String text) {
    return text.codePoints().map(Excerpt::cells).sum();
  }

  private static int cells(int c) {
    if (c < 0x300) {
      return 1;
    }
    return switch (Character.getType(c)) {
      case Character.NON_SPACING_MARK, Character.ENCLOSING_MARK, Character.FORMAT -> 0;
      default -> isWide(c) ? 2 : 1;
    };
  }

  // The JDK has no East Asian Width property; these are its main blocks.
  private static boolean isWide(int c) {
    return (c >= 0x1100 && c <= 0x115f)
        || (c >= 0x2e80 && c <= 0xa4cf)
        || (c >= 0xac00 && c <= 0xd7a3)
        || (c >= 0xfe30 && c <= 0xfe6f)
        || (c >= 0xff00 && c <= 0xff60)
        || Character.isIdeographic(c)
        || Character.isEmojiPresentation(c);
  }
}
