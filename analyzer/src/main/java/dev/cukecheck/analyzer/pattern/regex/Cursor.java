package dev.cukecheck.analyzer.pattern.regex;

import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.DOTNET_SYNTAX;
import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.UNICODE_BY_FLAG;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A position in a regex's source, and the modes in force there. */
final class Cursor {
  final RegexFlavor flavor;

  /** JavaScript's {@code u} or {@code v}, which also forbid sloppy syntax. */
  final boolean strict;

  /** JavaScript's {@code v}. */
  final boolean classSets;

  String modes;
  int at;
  private final String source;

  Cursor(String source, String flags, RegexFlavor flavor) {
    this.source = source;
    this.flavor = flavor;
    this.modes = has(RegexFlavor.Capability.UNICODE_CLASSES) ? flags + "U" : flags;
    this.classSets = has(UNICODE_BY_FLAG) && flags.contains("v");
    this.strict = classSets || (has(UNICODE_BY_FLAG) && flags.contains("u"));
  }

  boolean has(RegexFlavor.Capability capability) {
    return flavor.has(capability);
  }

  /** Whether it reads code points and knows Unicode properties. */
  boolean isUnicode() {
    return strict || !has(UNICODE_BY_FLAG);
  }

  Folding folding() {
    if (!modes.contains("i")) {
      return Folding.NONE;
    }
    return isUnicode() ? Folding.UNICODE : Folding.UPPER_CASE;
  }

  boolean atEnd() {
    return at >= source.length();
  }

  boolean sees(String text) {
    return source.startsWith(text, at);
  }

  boolean seesOneOf(String characters) {
    return !atEnd() && characters.indexOf(source.charAt(at)) >= 0;
  }

  boolean take(String text) {
    boolean found = sees(text);
    at += found ? text.length() : 0;
    return found;
  }

  /** Moves past the pattern if it matches here. */
  @Nullable Matcher take(Pattern pattern) {
    Matcher matcher = pattern.matcher(source).region(at, source.length());
    if (!matcher.lookingAt()) {
      return null;
    }
    at = matcher.end();
    return matcher;
  }

  /** The next character: half of a surrogate pair, where JavaScript reads it so. */
  int next() {
    if (atEnd()) {
      throw invalid("it ends too early");
    }
    int c = isUnicode() && !has(DOTNET_SYNTAX) ? source.codePointAt(at) : source.charAt(at);
    at += Character.charCount(c);
    return c;
  }

  InvalidRegexException invalid(String reason) {
    return new InvalidRegexException(reason);
  }

  UndecidedException unmodelled(String construct) {
    return new UndecidedException("it uses " + construct + ", which the analyzer does not model");
  }

  /**
   * Moves up to the next of these characters, but leaves the one before it, which may be repeated.
   */
  String takePlain(String syntax) {
    int start = at;
    int end = at;
    while (end < source.length() && syntax.indexOf(source.charAt(end)) < 0) {
      end++;
    }
    at = end == start ? start : Math.max(start, source.offsetByCodePoints(end, -1));
    return source.substring(start, at);
  }

  /** The source from an offset to the position. */
  String since(int start) {
    return source.substring(start, at);
  }

  /** The source from the position to the next such character, or nothing. */
  String upTo(char end) {
    return source.substring(at, Math.max(at, source.indexOf(end, at)));
  }
}
