package dev.cukecheck.analyzer.pattern.regex;

import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.JDK_PROPERTY_NAMES;
import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.LEGACY_ESCAPES;
import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.UNICODE_BOUNDARIES;
import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.UNICODE_BY_FLAG;
import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.UNICODE_SPACES;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Reads the escapes that stand for one character, or for a class, after their backslash. */
final class Escapes {
  static final CharClass LINE_BREAK = CharClass.ofRanges("\n\n\r\r\u2028\u2029");
  static final String SYNTAX = "^$\\.*+?()[]{}|/";

  private static final CharClass DIGIT = CharClass.ofRanges("09");
  private static final CharClass WORD = CharClass.ofRanges("azAZ09__");
  private static final CharClass ASCII_SPACE = CharClass.ofRanges("\t\r  ");
  private static final CharClass UNICODE_SPACE =
      CharClass.ofRanges(
          "\t\r  \u00a0\u00a0\u1680\u1680\u2000\u200a\u2028\u2029\u202f\u202f\u205f\u205f\u3000\u3000\ufeff\ufeff");
  private static final Pattern PROPERTY = Pattern.compile("\\{([\\w=]+)}");
  private static final Pattern BYTE = Pattern.compile("x(\\p{XDigit}{2})");
  private static final Pattern UNIT = Pattern.compile("u(\\p{XDigit}{4})");
  private static final Pattern LOW_SURROGATE = Pattern.compile("\\\\u([dD][c-fC-F]\\p{XDigit}{2})");
  private static final Pattern CODE_POINT =
      Pattern.compile("u\\{0*(10\\p{XDigit}{4}|\\p{XDigit}{1,5})}");
  private static final Pattern OCTAL = Pattern.compile("[0-3][0-7]{0,2}|[4-7][0-7]?");
  private static final Pattern CONTROL = Pattern.compile("c([a-zA-Z])");
  private static final Pattern SLOPPY_CONTROL = Pattern.compile("c(\\w)");
  private static final Pattern NUL = Pattern.compile("0(?!\\d)");

  private Escapes() {}

  /** The class that the escape names, such as digits; null if it names none. */
  static @Nullable CharClass namedClass(Cursor in) {
    boolean property = in.seesOneOf("pP") && in.isUnicode();
    if (!property && !in.seesOneOf("dDwWsS")) {
      return null;
    }
    int letter = in.next();
    int lower = Character.toLowerCase(letter);
    CharClass members;
    if (property) {
      members = property(in);
    } else if (in.modes.contains("U")) {
      members = CharClass.Property.of("\\" + (char) lower);
    } else {
      members =
          switch (lower) {
            case 'd' -> DIGIT;
            case 'w' -> word(in);
            default -> in.has(UNICODE_SPACES) ? UNICODE_SPACE : ASCII_SPACE;
          };
    }
    return letter == lower ? members : new CharClass.Not(members);
  }

  /** What {@code \b} takes for a word character. */
  static CharClass boundaryWord(Cursor in) {
    return in.has(UNICODE_BOUNDARIES) || in.modes.contains("U")
        ? CharClass.Property.of("\\w")
        : word(in);
  }

  static int character(Cursor in, boolean inClass) {
    if (in.seesOneOf("tnrf")) {
      return "\t\n\r\f".charAt("tnrf".indexOf(in.next()));
    }
    if (in.seesOneOf(SYNTAX)) {
      return in.next();
    }
    Matcher hex = in.take(UNIT);
    if (hex != null) {
      return withLowSurrogate((char) Integer.parseInt(hex.group(1), 16), in);
    }
    if (in.has(LEGACY_ESCAPES)) {
      return legacyCharacter(in, inClass);
    }
    int c = in.next();
    if (c < 128 && Character.isLetterOrDigit(c)) {
      throw in.unmodelled("\\" + (char) c);
    }
    return c;
  }

  private static int legacyCharacter(Cursor in, boolean inClass) {
    if (in.take("v")) {
      return 0x0b;
    }
    Matcher hex = in.strict && in.sees("u") ? in.take(CODE_POINT) : in.take(BYTE);
    if (hex != null) {
      return Integer.parseInt(hex.group(1), 16);
    }
    Matcher control = in.take(inClass && !in.strict ? SLOPPY_CONTROL : CONTROL);
    if (control != null) {
      return control.group(1).charAt(0) % 32;
    }
    Matcher octal = in.take(in.strict ? NUL : OCTAL);
    if (octal != null) {
      return Integer.parseInt(octal.group(), 8);
    }
    if (!in.strict) {
      // A "\c" that names no control character is a backslash and a "c".
      return in.sees("c") ? '\\' : in.next();
    }
    int c = in.next();
    String alsoInClass = in.classSets ? "&-!#%,:;<=>@`~" : "-";
    if (SYNTAX.indexOf(c) < 0 && !(inClass && alsoInClass.indexOf(c) >= 0)) {
      throw in.invalid("\\" + Character.toString(c) + " is no escape under the u or v flag");
    }
    return c;
  }

  private static int withLowSurrogate(char high, Cursor in) {
    boolean pairs = Character.isHighSurrogate(high) && in.isUnicode();
    Matcher low = pairs ? in.take(LOW_SURROGATE) : null;
    return low == null
        ? high
        : Character.toCodePoint(high, (char) Integer.parseInt(low.group(1), 16));
  }

  private static CharClass word(Cursor in) {
    return in.strict && in.folding() != Folding.NONE
        ? new CharClass.Folded(WORD, in.folding())
        : WORD;
  }

  private static CharClass property(Cursor in) {
    Matcher name = in.take(PROPERTY);
    if (name == null) {
      throw in.has(UNICODE_BY_FLAG)
          ? in.invalid("\\p needs a property name in braces")
          : in.unmodelled("this form of \\p");
    }
    // Ruby and Java each widen a property in a way of their own when they ignore case.
    if (!in.has(UNICODE_BY_FLAG) && in.folding() != Folding.NONE) {
      throw in.unmodelled("a Unicode property that ignores case");
    }
    String property = name.group(1);
    boolean jdkSpelling = in.has(JDK_PROPERTY_NAMES) || property.contains("=");
    try {
      boolean asciiPosix = in.has(JDK_PROPERTY_NAMES) && !in.modes.contains("U");
      return CharClass.Property.of(
          (asciiPosix ? "(?-U)" : "") + "\\p{" + (jdkSpelling ? "" : "Is") + property + "}");
    } catch (PatternSyntaxException e) {
      throw in.unmodelled("the Unicode property " + property);
    }
  }
}
