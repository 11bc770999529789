package dev.cukecheck.analyzer.regex;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;

/**
 * A regex as Cucumber-JVM runs it: against the whole text. The flag {@code U} asks for Unicode
 * classes.
 */
record JavaRegex(Pattern pattern) implements CompiledRegex {

  static CompiledRegex compile(String source, String flags) {
    try {
      return new JavaRegex(
          Pattern.compile(source, flags.contains("U") ? Pattern.UNICODE_CHARACTER_CLASS : 0));
    } catch (PatternSyntaxException e) {
      throw new InvalidRegexException(e.getDescription());
    }
  }

  @Override
  public List<Capture> match(String text) {
    Matcher matcher = pattern.matcher(new MeteredText(text));
    try {
      if (!matcher.matches()) {
        return List.of();
      }
    } catch (StackOverflowError e) {
      throw new UndecidedException("it backtracks past the limit");
    }
    return IntStream.rangeClosed(0, matcher.groupCount())
        .mapToObj(group -> new Capture(matcher.start(group), matcher.end(group)))
        .toList();
  }

  /** The JDK's engine has no limit of its own, but it must read the text to go on. */
  private static final class MeteredText implements CharSequence {
    private static final int MAX_READS = 50_000_000;

    private final String text;
    private int reads;

    MeteredText(String text) {
      this.text = text;
    }

    @Override
    public char charAt(int index) {
      if (++reads > MAX_READS) {
        throw new UndecidedException("it backtracks past the limit");
      }
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.subSequence(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
