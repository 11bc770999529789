package dev.cukecheck.cli.launcher;

import java.util.ArrayList;

/** Splits the text that was typed after {@code cukecheck.cmd}, as any program of Windows would. */
final class BatchArguments {
  private BatchArguments() {}

  /**
   * Backslashes are plain, except before a quote: there two give one, and an odd one escapes it.
   */
  static String[] split(String line) {
    var words = new ArrayList<String>();
    var word = new StringBuilder();
    boolean inWord = false;
    boolean quoted = false;
    int backslashes = 0;
    for (int at = 0; at < line.length(); at++) {
      char next = line.charAt(at);
      boolean ends = !quoted && (next == ' ' || next == '\t');
      if (ends && inWord) {
        words.add(word.toString());
        word.setLength(0);
      } else if (next == '"') {
        word.setLength(word.length() - (backslashes + 1) / 2);
        if (backslashes % 2 == 1) {
          word.append('"');
        } else if (quoted && line.startsWith("\"", at + 1)) {
          word.append('"');
          at++;
        } else {
          quoted = !quoted;
        }
      } else if (!ends) {
        word.append(next);
      }
      inWord = !ends;
      backslashes = next == '\\' ? backslashes + 1 : 0;
    }
    if (inWord) {
      words.add(word.toString());
    }
    return words.toArray(new String[0]);
  }
}
