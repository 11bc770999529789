package dev.cukecheck.analyzer.pattern.regex;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Which characters count as equal. */
public enum Folding {
  NONE,
  /**
   * JavaScript's {@code i} without {@code u}: equal in upper case, and never across ASCII's edge.
   */
  UPPER_CASE,
  /** Unicode's simple case folding. */
  UNICODE;

  private static final int DOTTED_CAPITAL_I = 0x130;
  private static final int DOTLESS_I = 0x131;
  private static final Map<Folding, Map<Integer, List<Integer>>> VARIANTS =
      new ConcurrentHashMap<>();

  /** The one character that stands for all that equal this one. */
  int canonical(int c) {
    if (this == NONE) {
      return c;
    }
    if (c < 128) {
      return Character.toUpperCase(c);
    }
    if (this == UNICODE) {
      boolean turkish = c == DOTTED_CAPITAL_I || c == DOTLESS_I;
      return turkish ? c : Character.toUpperCase(Character.toLowerCase(Character.toUpperCase(c)));
    }
    String upper = Character.toString(c).toUpperCase(Locale.ROOT);
    return upper.length() == 1 && upper.charAt(0) >= 128 ? upper.charAt(0) : c;
  }

  /** All characters that equal this one, itself included. */
  public List<Integer> variants(int c) {
    return VARIANTS
        .computeIfAbsent(this, Folding::groupCasedLetters)
        .getOrDefault(canonical(c), List.of(c));
  }

  private Map<Integer, List<Integer>> groupCasedLetters() {
    var groups = new HashMap<Integer, List<Integer>>();
    // No cased letter lies beyond the second plane.
    for (int c = 0; c < 0x20000; c++) {
      boolean cased =
          Character.isLowerCase(c) || Character.isUpperCase(c) || Character.isTitleCase(c);
      if (cased) {
        groups.computeIfAbsent(canonical(c), _ -> new ArrayList<>()).add(c);
      }
    }
    return groups;
  }
}
