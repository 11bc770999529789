package dev.cukecheck.analyzer.frontend.js.source;

import java.util.ArrayList;
import java.util.List;

/** Finds several names in one pass over a text, which is many times faster than a pass for each. */
final class NameFinder {
  private static final int LETTERS = 128;

  private final List<String> names;

  /** Whether some name may start with a pair of characters. */
  private final boolean[] openings = new boolean[LETTERS * LETTERS];

  /** A place where an identifier starts with a name. */
  record Found(String name, int start) {
    int end() {
      return start + name.length();
    }
  }

  /** No name may be empty. */
  NameFinder(List<String> names) {
    this.names = names;
    for (String name : names) {
      for (char second = 0; second < LETTERS; second++) {
        openings[pair(name.charAt(0), name.length() > 1 ? name.charAt(1) : second)] = true;
      }
    }
  }

  /** In the order of the text. A name in its last character, which nothing follows, is left out. */
  List<Found> in(String text) {
    var found = new ArrayList<Found>();
    for (int at = nextOpening(text, 0); at >= 0; at = nextOpening(text, at + 1)) {
      if (at == 0 || !Character.isJavaIdentifierPart(text.codePointBefore(at))) {
        for (String name : names) {
          if (name.charAt(0) == text.charAt(at) && text.startsWith(name, at)) {
            found.add(new Found(name, at));
          }
        }
      }
    }
    return found;
  }

  private int nextOpening(String text, int from) {
    boolean[] table = openings;
    int length = text.length();
    char first = from < length ? text.charAt(from) : 0;
    for (int next = from + 1; next < length; next++) {
      char second = text.charAt(next);
      if (table[pair(first, second)]) {
        return next - 1;
      }
      first = second;
    }
    return -1;
  }

  private static int pair(char first, char second) {
    return (first & (LETTERS - 1)) * LETTERS + (second & (LETTERS - 1));
  }
}
