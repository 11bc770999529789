package dev.cukecheck.analyzer.pattern.regex;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A position in a regex's source, and the modes in force there. */
final class Cursor {
  final RegexFlavor dialect;

  /** JavaScript's {@code u} or {@code v}, which also forbid sloppy syntax. */
  final boolean strict;

  /** JavaScript's {@code v}. */
  final boolean classSets;

  String modes;
  int at;
  private final String source;

  Cursor(String source, String flags, RegexFlavor dialect) {
    this.source = source;
    this.dialect = dialect;
    this.modes = flags;
    this.classSets = isJavaScript() && flags.contains("v");
    this.strict = classSets || (isJavaScript() && flags.contains("u"));
  }

  boolean isJavaScript() {
    return dialect == RegexFlavor.JAVASCRIPT;
  }

  boolean isRuby() {
    return dialect == RegexFlavor.RUBY;
  }

  Folding folding() {
    if (!modes.contains("i")) {
      return Folding.NONE;
    }
    return isJavaScript() && !strict ? Folding.UPPER_CASE : Folding.UNICODE;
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
    int c = isJavaScript() && !strict ? source.charAt(at) : source.codePointAt(at);
    at += Character.charCount(c);
    return c;
  }

  InvalidRegexException invalid(String reason) {
    return new InvalidRegexException(reason);
  }

  UndecidedException unmodelled(String construct) {
    return new UndecidedException("it uses " + construct + ", which the analyzer does not model");
  }
}
