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
          if (steersDisplay(c) || startsLogCommand(text, i)) {
            safe.append("\\u%04x".formatted((int) c));
          } else {
            safe.append(c);
          }
        }
      }
    }
    return safe.toString();
  }

  /** Further lines are indented, so that users' text never starts a line that CI would obey. */
  public static String lines(String text) {
    return String.join("\n  | ", text.lines().map(TerminalText::line).toList());
  }

  // GitHub, Azure and TeamCity obey these anywhere in a line of a job's log.
  private static boolean startsLogCommand(String text, int at) {
    return text.charAt(at) == '#'
        && (text.startsWith("##[", at)
            || text.startsWith("##vso[", at)
            || text.startsWith("##teamcity[", at));
  }

  /** Whether a code point moves the cursor or changes the direction of what follows. */
  public static boolean steersDisplay(int c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202e)
        || (c >= 0x2066 && c <= 0x2069);
  }
}
