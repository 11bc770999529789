package dev.cukecheck.analyzer.frontend.js.source;

import java.util.ArrayList;
import java.util.List;

/** Finds several names in one pass over a text, which is many times faster than a pass for each. */
final class NameFinder {
  private static final int LETTERS = 128;
  private static final int MASK = LETTERS - 1;

  private final List<List<String>> namesByFirstByte = new ArrayList<>();

  /** Whether some name may start with a pair of characters, by their low bits. */
  private final boolean[] openings = new boolean[LETTERS * LETTERS];

  /** A place where an identifier starts with a name. */
  record Found(String name, int start) {
    int end() {
      return start + name.length();
    }
  }

  /** No name may be empty. */
  NameFinder(List<String> names) {
    for (int letter = 0; letter < LETTERS; letter++) {
      namesByFirstByte.add(new ArrayList<>());
    }
    for (String name : names) {
      int first = name.charAt(0) & MASK;
      namesByFirstByte.get(first).add(name);
      for (int second = 0; second < LETTERS; second++) {
        openings[first * LETTERS + second] |=
            name.length() == 1 || (name.charAt(1) & MASK) == second;
      }
    }
  }

  /** In the order of the text. A name in its last character, which nothing follows, is left out. */
  @SuppressWarnings("deprecation") // The low byte of each character is just what the table needs.
  List<Found> in(String text) {
    var lowBytes = new byte[text.length()];
    text.getBytes(0, lowBytes.length, lowBytes, 0);
    var found = new ArrayList<Found>();
    for (int at = nextOpening(lowBytes, 0); at >= 0; at = nextOpening(lowBytes, at + 1)) {
      for (String name : namesByFirstByte.get(lowBytes[at] & MASK)) {
        if (text.startsWith(name, at)
            && (at == 0 || !Character.isJavaIdentifierPart(text.codePointBefore(at)))) {
          found.add(new Found(name, at));
        }
      }
    }
    return found;
  }

  private int nextOpening(byte[] text, int from) {
    boolean[] table = openings;
    for (int at = from; at + 1 < text.length; at++) {
      if (table[(text[at] & MASK) * LETTERS + (text[at + 1] & MASK)]) {
        return at;
      }
    }
    return -1;
  }
}
