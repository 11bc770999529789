package dev.cukecheck.analyzer.pattern.regex;

import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.CLASS_OPERATIONS;
import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.FREE_SPACE_IN_CLASSES;
import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.LEGACY_ESCAPES;
import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.POSIX_BRACKETS;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a character class, after its opening bracket. */
final class BracketClass {
  private static final Pattern POSIX =
      Pattern.compile("\\[:(alpha|alnum|digit|upper|lower|space|blank):]");

  private BracketClass() {}

  static CharClass read(Cursor in) {
    boolean negated = in.take("^");
    if ((!in.has(LEGACY_ESCAPES) && in.sees("]"))
        || (in.has(FREE_SPACE_IN_CLASSES) && in.modes.contains("x"))) {
      throw in.unmodelled("a class that engines read differently");
    }
    CharClass members = union(in);
    while (!in.take("]")) {
      boolean intersect = in.sees("&&");
      in.at += 2;
      members = new CharClass.Both(members, intersect ? union(in) : new CharClass.Not(union(in)));
    }
    if (in.folding() != Folding.NONE) {
      members = new CharClass.Folded(members, in.folding());
    }
    return negated ? new CharClass.Not(members) : members;
  }

  private static CharClass union(Cursor in) {
    var members = new ArrayList<CharClass>();
    while (!in.sees("]") && !seesOperator(in)) {
      if (in.atEnd()) {
        throw in.invalid("a character class is not closed");
      }
      CharClass first = member(in);
      if (in.sees("-") && !in.sees("-]") && !seesOperator(in)) {
        in.at++;
        members.add(range(first, member(in), in));
      } else {
        members.add(first);
      }
    }
    return new CharClass.Union(members);
  }

  private static boolean seesOperator(Cursor in) {
    return (nests(in) && in.sees("&&")) || (in.classSets && in.sees("--"));
  }

  private static boolean nests(Cursor in) {
    return in.classSets || in.has(CLASS_OPERATIONS);
  }

  private static CharClass range(CharClass from, CharClass to, Cursor in) {
    if (from instanceof CharClass.Range(int first, int firstEnd)
        && first == firstEnd
        && to instanceof CharClass.Range(int last, int lastEnd)
        && last == lastEnd) {
      if (first > last) {
        throw in.invalid("a range in a character class runs backwards");
      }
      return new CharClass.Range(first, last);
    }
    if (in.strict) {
      throw in.invalid("a range in a character class needs a character at each end");
    }
    if (!in.has(LEGACY_ESCAPES)) {
      throw in.unmodelled("a range that starts or ends with a class");
    }
    return new CharClass.Union(List.of(from, single('-'), to));
  }

  private static CharClass member(Cursor in) {
    if (in.has(POSIX_BRACKETS) && in.sees("[:")) {
      Matcher posix = in.take(POSIX);
      if (posix == null) {
        throw in.unmodelled("this POSIX class");
      }
      return CharClass.Property.of("\\p{" + posix.group(1) + "}");
    }
    if (nests(in) && in.take("[")) {
      return read(in);
    }
    if (!in.take("\\")) {
      return single(in.next());
    }
    if (in.classSets && in.sees("q")) {
      throw in.unmodelled("\\q");
    }
    CharClass named = Escapes.namedClass(in);
    if (named != null) {
      return named;
    }
    return single(in.take("b") ? '\b' : Escapes.character(in, true));
  }

  private static CharClass single(int c) {
    return new CharClass.Range(c, c);
  }
}
