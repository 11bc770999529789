package dev.cukecheck.analyzer.pattern.regex;

import java.util.ArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the escapes and bracket classes of .NET, which share little with other engines'. */
final class DotNetEscapes {
  static final CharClass BOUNDARY_WORD =
      CharClass.Property.of("[\\p{L}\\p{Mn}\\p{Nd}\\p{Pc}\\u200c\\u200d]");

  private static final CharClass WORD = CharClass.Property.of("[\\p{L}\\p{Mn}\\p{Nd}\\p{Pc}]");
  private static final CharClass DIGIT = CharClass.Property.of("\\p{Nd}");
  private static final CharClass SPACE = CharClass.Property.of("[\\t-\\r\\x85\\p{Z}]");
  private static final Pattern CATEGORY =
      Pattern.compile("\\{(L[ultmo]?|M[nce]?|N[dlo]?|P[cdseifo]?|S[mcko]?|Z[slp]?|C[cfson]?)}");
  private static final Pattern HEX = Pattern.compile("x\\p{XDigit}{2}|u\\p{XDigit}{4}");
  private static final Pattern OCTAL = Pattern.compile("[0-7]{1,3}");
  private static final Pattern CONTROL = Pattern.compile("c[@-_a-z]");
  private static final Pattern UNMODELLED =
      Pattern.compile("G|k'|<\\w+>|'\\w+'", Pattern.UNICODE_CHARACTER_CLASS);
  private static final int MAX_SUBTRACTIONS = 50;

  private DotNetEscapes() {}

  /** What follows a backslash outside a class, if it is no anchor and no reference to a group. */
  static Regex atom(Cursor in) {
    Matcher rare = in.take(UNMODELLED);
    if (rare != null) {
      throw in.unmodelled("\\" + rare.group());
    }
    CharClass named = namedClass(in);
    return named != null
        ? new Regex.Chars(named)
        : new Regex.Text(Character.toString(character(in)), in.folding());
  }

  /** A class, after its opening bracket. */
  static CharClass bracket(Cursor in, int depth) {
    boolean negated = in.take("^");
    var members = new ArrayList<CharClass>();
    do {
      if (in.atEnd()) {
        throw in.invalid("a character class is not closed");
      }
      if (in.sees("[:") || depth > MAX_SUBTRACTIONS) {
        throw in.unmodelled("a class that releases of .NET read differently");
      }
      members.add(member(in));
    } while (!in.sees("]") && !in.sees("-["));
    CharClass union = new CharClass.Union(members);
    CharClass kept = negated ? new CharClass.Not(union) : union;
    if (in.take("-[")) {
      kept = new CharClass.Both(kept, new CharClass.Not(bracket(in, depth + 1)));
    }
    if (!in.take("]")) {
      throw in.invalid("a subtraction must end its character class");
    }
    return kept;
  }

  private static CharClass member(Cursor in) {
    boolean escaped = in.take("\\");
    CharClass named = escaped ? namedClass(in) : null;
    if (named != null) {
      return named;
    }
    boolean dash = escaped && in.sees("-");
    int first = escaped ? character(in) : in.next();
    int last = first;
    if (!dash && !in.sees("-]") && !in.sees("-[") && in.take("-")) {
      last = in.take("\\") ? character(in) : in.next();
    }
    if (first > last) {
      throw in.invalid("a range in a character class runs backwards");
    }
    var range = new CharClass.Range(first, last);
    return in.folding() == Folding.NONE ? range : new CharClass.Folded(range, in.folding());
  }

  private static @Nullable CharClass namedClass(Cursor in) {
    if (!in.seesOneOf("dDwWsSpP")) {
      return null;
    }
    int letter = in.next();
    CharClass members =
        switch (Character.toLowerCase(letter)) {
          case 'd' -> DIGIT;
          case 'w' -> WORD;
          case 's' -> SPACE;
          default -> category(in);
        };
    return Character.isLowerCase(letter) ? members : new CharClass.Not(members);
  }

  private static CharClass category(Cursor in) {
    Matcher name = in.take(CATEGORY);
    if (name == null) {
      throw in.unmodelled("this form of \\p");
    }
    boolean anyCase = in.folding() != Folding.NONE && name.group(1).matches("L[ult]");
    return CharClass.Property.of("\\p" + (anyCase ? "{LC}" : name.group()));
  }

  private static int character(Cursor in) {
    if (in.seesOneOf("abefnrtv")) {
      return "\u0007\b\u001b\f\n\r\t\u000b".charAt("abefnrtv".indexOf(in.next()));
    }
    Matcher code = in.take(HEX);
    if (code != null) {
      return Integer.parseInt(code.group().substring(1), 16);
    }
    code = in.take(OCTAL);
    if (code != null) {
      return Integer.parseInt(code.group(), 8) & 0xff;
    }
    code = in.take(CONTROL);
    if (code != null) {
      return code.group().charAt(1) % 32;
    }
    int c = in.next();
    if (BOUNDARY_WORD.contains(c)) {
      throw in.invalid("\\" + Character.toString(c) + " is no escape here");
    }
    return c;
  }
}
