package dev.cukecheck.diagnostics;

/** Keeps users' text from steering a terminal. */
public final class TerminalText {
  private TerminalText() {}

  /** The text on one line, with control and direction characters spelled out. */
  public static String line(String text) {
    var safe = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '\n' -> safe.append("\\n");
        case '\r' -> safe.append("\\r");
        case '\t' -> safe.append("\\t");
        default -> {
          if (steersDisplay(c)) {
            safe.append("\\u%04x".formatted((int) c));
          } else {
            safe.append(c);
          }
        }
      }
    }
    return safe.toString();
  }

  private static boolean steersDisplay(char c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202e)
        || (c >= 0x2066 && c <= 0x2069);
  }
}
