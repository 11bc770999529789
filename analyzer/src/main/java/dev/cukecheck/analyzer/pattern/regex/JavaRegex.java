package dev.cukecheck.analyzer.pattern.regex;

import dev.cukecheck.diagnostics.MeteredText;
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
  private static final int MAX_READS = 10_000_000;

  static CompiledRegex compile(String source, String flags) {
    if (!MeteredText.bounds(source)) {
      throw new UndecidedException("its nested counts are past the limit");
    }
    try {
      return new JavaRegex(
          Pattern.compile(source, flags.contains("U") ? Pattern.UNICODE_CHARACTER_CLASS : 0));
    } catch (PatternSyntaxException e) {
      throw new InvalidRegexException(e.getDescription());
    }
  }

  @Override
  public List<Capture> match(String text) {
    Matcher matcher = pattern.matcher(new MeteredText(text, MAX_READS));
    try {
      if (!matcher.matches()) {
        return List.of();
      }
    } catch (MeteredText.SpentException | StackOverflowError _) {
      throw new UndecidedException("it backtracks past the limit");
    }
    return IntStream.rangeClosed(0, matcher.groupCount())
        .mapToObj(group -> new Capture(matcher.start(group), matcher.end(group)))
        .toList();
  }
}
