package dev.cukecheck.analyzer.similarity.overlap;

import dev.cukecheck.analyzer.pattern.regex.CharClass;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** The UTF-16 units of character classes, and which of them read best in an example. */
final class Alphabet {
  static final int SIZE = Character.MAX_VALUE + 1;
  private static final String LINE_BREAKS = "\n\r\u0085\u2028\u2029";
  private static final String BY_PREFERENCE =
      "xyzabcdefghijklmnopqrstuvw1234567890XYZABCDEFGHIJKLMNOPQRSTUVW -.,:_\"'";
  private static final Map<CharClass, BitSet> SCANNED = new ConcurrentHashMap<>();

  private Alphabet() {}

  /** The members that can stand in a step's text, which is one line. */
  static BitSet of(CharClass members) {
    BitSet units = units(members);
    LINE_BREAKS.chars().forEach(units::clear);
    return units;
  }

  private static BitSet units(CharClass members) {
    var units = new BitSet();
    switch (members) {
      case CharClass.Range(int first, int last) ->
          units.set(Math.min(first, SIZE), Math.min(last + 1, SIZE));
      case CharClass.Union(List<CharClass> parts) -> parts.forEach(part -> units.or(units(part)));
      case CharClass.Both(CharClass left, CharClass right) -> {
        units.or(units(left));
        units.and(units(right));
      }
      case CharClass.Not(CharClass excluded) -> {
        units.set(0, SIZE);
        units.andNot(units(excluded));
      }
      case CharClass.Folded _, CharClass.Property _ ->
          units.or(SCANNED.computeIfAbsent(members, Alphabet::scan));
    }
    return units;
  }

  private static BitSet scan(CharClass members) {
    var units = new BitSet();
    IntStream.range(0, SIZE).filter(members::contains).forEach(units::set);
    return units;
  }

  /** The most readable member; a question mark if there is none. */
  static char best(CharClass members) {
    for (int i = 0; i < BY_PREFERENCE.length(); i++) {
      if (members.contains(BY_PREFERENCE.charAt(i))) {
        return BY_PREFERENCE.charAt(i);
      }
    }
    BitSet units = of(members);
    return (char)
        units.stream()
            .filter(Alphabet::isVisible)
            .findFirst()
            .orElse(units.isEmpty() ? '?' : units.nextSetBit(0));
  }

  /** The most readable character from the first to the last. */
  static char best(int first, int last) {
    if (first <= '~' && first < last) {
      return best(new CharClass.Range(first, last));
    }
    for (int c = first; c <= last; c++) {
      if (isVisible(c)) {
        return (char) c;
      }
    }
    return (char) first;
  }

  /** Lower for characters that read better. */
  static int rank(char c) {
    int preferred = BY_PREFERENCE.indexOf(c);
    return preferred >= 0 ? preferred : BY_PREFERENCE.length() + c + (isVisible(c) ? 0 : SIZE);
  }

  static boolean isSpace(int c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  private static boolean isVisible(int c) {
    return (c > ' ' && c <= '~') || Character.isLetterOrDigit(c);
  }
}
