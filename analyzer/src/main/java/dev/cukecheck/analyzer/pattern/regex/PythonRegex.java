package dev.cukecheck.analyzer.pattern.regex;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Respells a regex of Python's {@code re} for the JDK, whose engine backtracks alike. */
final class PythonRegex {
  private static final Pattern GLOBAL_FLAGS = Pattern.compile("\\(\\?([aimsux]++)\\)");
  private static final Pattern COMMENT = Pattern.compile("\\(\\?#[^)]*+\\)");
  private static final Pattern FREE_SPACE = Pattern.compile("\\s++|#[^\\n]*+");
  private static final Pattern NAMED_GROUP = Pattern.compile("(?U)P<((?!\\d)\\w++)>");
  private static final Pattern NAMED_REFERENCE = Pattern.compile("(?U)P=(\\w++)\\)");
  private static final Pattern OTHER_GROUP = Pattern.compile("[:=!>]|<[=!]|[ims]*+(?:-[ims]++)?:");
  private static final Pattern COUNT = Pattern.compile("(\\d++|(?=,))(,\\d*+)?}");
  private static final Pattern HEX =
      Pattern.compile("x\\p{XDigit}{2}|u\\p{XDigit}{4}|U00(?:0\\p{XDigit}|10)\\p{XDigit}{4}");
  private static final Pattern OCTAL = Pattern.compile("0[0-7]{0,2}|[0-3][0-7]{2}");
  private static final Pattern OCTAL_IN_CLASS = Pattern.compile("[0-7]{1,3}");
  private static final Pattern NUMBER = Pattern.compile("\\d\\d?");

  private final Cursor in;
  private final StringBuilder out = new StringBuilder();
  private final Map<String, Integer> names = new HashMap<>();
  private int groups;

  private PythonRegex(Cursor in) {
    this.in = in;
  }

  /** The flags are the letters of Python's {@code (?aimsx)}. */
  static StepRegex forSteps(String source, String flags, Anchoring anchoring) {
    var in = new Cursor(source, flags, RegexFlavor.JAVA);
    for (Matcher more = in.take(GLOBAL_FLAGS); more != null; more = in.take(GLOBAL_FLAGS)) {
      in.modes += more.group(1);
    }
    String switches = in.modes.replaceAll("[^ims]", "");
    String body = new PythonRegex(in).respell();
    return JavaRegex.forSteps(
        switches.isEmpty() ? body : "(?" + switches + ")" + body,
        in.modes.contains("a") ? "" : "U",
        anchoring);
  }

  private String respell() {
    while (!in.atEnd()) {
      if (in.take(COMMENT) != null || (in.modes.contains("x") && in.take(FREE_SPACE) != null)) {
        continue;
      }
      int c = in.next();
      switch (c) {
        case '\\' -> escape(false);
        case '[' -> bracketClass();
        case '(' -> group();
        case '{' -> {
          Matcher count = in.take(COUNT);
          out.append(
              count == null ? "\\{" : (count.group(1).isEmpty() ? "{0" : "{") + count.group());
        }
        default -> out.appendCodePoint(c);
      }
    }
    return out.toString();
  }

  private void group() {
    if (!in.take("?")) {
      groups++;
      out.append('(');
      return;
    }
    Matcher name = in.take(NAMED_GROUP);
    Matcher reference = name == null ? in.take(NAMED_REFERENCE) : null;
    if (name != null) {
      if (names.put(name.group(1), ++groups) != null) {
        throw new InvalidRegexException("two groups are named '" + name.group(1) + "'");
      }
      out.append('(');
    } else if (reference != null) {
      refer(names.getOrDefault(reference.group(1), Integer.MAX_VALUE));
    } else {
      Matcher opening = in.take(OTHER_GROUP);
      if (opening == null) {
        throw in.seesOneOf("(aimsux-")
            ? new UndecidedException("it has a conditional group, or changes a flag midway")
            : new InvalidRegexException(
                "'(?' starts no known kind of group; a named one is written (?P<name>...)");
      }
      out.append("(?").append(opening.group());
    }
  }

  private void refer(int group) {
    if (group > groups) {
      throw new InvalidRegexException("a reference names no earlier group");
    }
    out.append("(?:\\").append(group).append(')');
  }

  private void bracketClass() {
    out.append(in.take("^") ? "[^" : "[");
    for (boolean first = true; first || !in.take("]"); first = false) {
      if (in.atEnd()) {
        throw new InvalidRegexException("a character class is not closed");
      }
      int c = in.next();
      if (c == '\\') {
        escape(true);
      } else {
        out.append("[]&".indexOf(c) >= 0 ? "\\" : "").appendCodePoint(c);
      }
    }
    out.append(']');
  }

  private void escape(boolean inClass) {
    if (in.atEnd()) {
      throw new InvalidRegexException("it ends in a backslash");
    }
    Matcher hex = in.take(HEX);
    Matcher octal = hex == null ? in.take(inClass ? OCTAL_IN_CLASS : OCTAL) : null;
    Matcher number = hex == null && octal == null && !inClass ? in.take(NUMBER) : null;
    if (hex != null) {
      literal(Integer.parseInt(hex.group().substring(1), 16));
    } else if (octal != null) {
      literal(Integer.parseInt(octal.group(), 8));
    } else if (number != null) {
      refer(Integer.parseInt(number.group()));
    } else {
      int c = in.next();
      int control = (inClass ? "avb" : "av").indexOf(c);
      if (control >= 0) {
        literal("\u0007\u000b\b".charAt(control));
      } else if (c >= 128 || !Character.isLetterOrDigit(c)) {
        literal(c);
      } else if ((inClass ? "dDsSwWfnrt" : "dDsSwWfnrtAbBzZ").indexOf(c) >= 0) {
        out.append('\\').appendCodePoint(c == 'Z' ? 'z' : c);
      } else if (c == 'N') {
        throw new UndecidedException("it names a character with \\N");
      } else {
        throw new InvalidRegexException("\\" + (char) c + " is no escape in Python");
      }
    }
  }

  private void literal(int c) {
    out.append(c < 128 && !Character.isLetterOrDigit(c) ? "\\" : "").appendCodePoint(c);
  }
}
