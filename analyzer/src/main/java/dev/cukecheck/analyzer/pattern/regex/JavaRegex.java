package dev.cukecheck.analyzer.pattern.regex;

import dev.cukecheck.diagnostics.MeteredText;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A regex that the JDK runs. The flag {@code U} asks for Unicode classes. */
record JavaRegex(Pattern pattern, Anchoring anchoring) implements CompiledRegex {
  private static final int MAX_READS = 10_000_000;

  static StepRegex forSteps(String source, String flags, Anchoring anchoring) {
    if (!MeteredText.bounds(source)) {
      throw new UndecidedException("its nested counts are past the limit");
    }
    try {
      Pattern pattern =
          Pattern.compile(source, flags.contains("U") ? Pattern.UNICODE_CHARACTER_CLASS : 0);
      return new StepRegex(
          anchoring.around(RegexParser.parse(source, flags, RegexFlavor.JAVA)),
          new JavaRegex(pattern, anchoring));
    } catch (PatternSyntaxException e) {
      throw new InvalidRegexException(e.getDescription());
    }
  }

  @Override
  public List<Capture> match(String text) {
    Matcher matcher = pattern.matcher(new MeteredText(text, MAX_READS));
    try {
      boolean found =
          switch (anchoring) {
            case ANYWHERE -> matcher.find();
            case START -> matcher.lookingAt();
            case WHOLE, JOINED -> matcher.matches();
          };
      if (!found) {
        return List.of();
      }
    } catch (MeteredText.SpentException | StackOverflowError _) {
      throw new UndecidedException("it backtracks past the limit");
    }
    return Capture.upTo(matcher.groupCount(), matcher::start, matcher::end);
  }
}
