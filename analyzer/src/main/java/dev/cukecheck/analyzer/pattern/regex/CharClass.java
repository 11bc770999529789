package dev.cukecheck.analyzer.pattern.regex;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** A set of code points. Equal spellings give equal values, so they can key a cache. */
public sealed interface CharClass {
  CharClass ANY = new Range(0, Character.MAX_CODE_POINT);

  boolean contains(int codePoint);

  /** The union of ranges, given as the first and last character of each. */
  static CharClass ofRanges(String bounds) {
    var ranges = new ArrayList<CharClass>();
    for (int i = 0; i < bounds.length(); i += 2) {
      ranges.add(new Range(bounds.charAt(i), bounds.charAt(i + 1)));
    }
    return new Union(ranges);
  }

  /** From the first to the last code point, both included. */
  record Range(int first, int last) implements CharClass {
    @Override
    public boolean contains(int codePoint) {
      return codePoint >= first && codePoint <= last;
    }
  }

  /** What any member contains. */
  record Union(List<CharClass> members) implements CharClass {
    @Override
    public boolean contains(int codePoint) {
      for (int i = 0; i < members.size(); i++) {
        if (members.get(i).contains(codePoint)) {
          return true;
        }
      }
      return false;
    }
  }

  /** What both contain. */
  record Both(CharClass left, CharClass right) implements CharClass {
    @Override
    public boolean contains(int codePoint) {
      return left.contains(codePoint) && right.contains(codePoint);
    }
  }

  /** Everything else. */
  record Not(CharClass excluded) implements CharClass {
    @Override
    public boolean contains(int codePoint) {
      return !excluded.contains(codePoint);
    }
  }

  /** The members in any letter case. */
  record Folded(CharClass members, Folding folding) implements CharClass {
    @Override
    public boolean contains(int codePoint) {
      return members.contains(codePoint)
          || folding.variants(codePoint).stream().anyMatch(members::contains);
    }
  }

  /** A class from Unicode's tables, spelled as {@link Pattern} spells it. */
  record Property(String syntax) implements CharClass {
    private static final Map<String, Pattern> PATTERNS = new ConcurrentHashMap<>();

    /** Throws {@link PatternSyntaxException} for a property that the JDK has no table of. */
    static Property of(String syntax) {
      compiled(syntax);
      return new Property(syntax);
    }

    @Override
    public boolean contains(int codePoint) {
      return compiled(syntax).matcher(Character.toString(codePoint)).matches();
    }

    private static Pattern compiled(String syntax) {
      return PATTERNS.computeIfAbsent(
          syntax, s -> Pattern.compile(s, Pattern.UNICODE_CHARACTER_CLASS));
    }
  }
}
