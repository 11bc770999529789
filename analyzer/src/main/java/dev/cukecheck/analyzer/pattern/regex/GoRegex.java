package dev.cukecheck.analyzer.pattern.regex;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.List;

/** A regex that RE2/J runs. That is a port of Go's engine, and takes linear time. */
record GoRegex(Pattern pattern) implements CompiledRegex {

  private static final int MAX_COPIES = 100_000;
  private static final Pattern GROUP_COUNT = Pattern.compile("\\)\\{(?:\\d+,)?(\\d+),?}");
  private static final Pattern IGNORES_CASE = Pattern.compile("\\(\\?[msU]*i");

  /** RE2/J never ends folding the old Cyrillic letters from U+1C80, or a range that holds them. */
  private static final Pattern MAY_HOLD_OLD_LETTERS =
      Pattern.compile("[\\x{1c80}-\\x{1c8a}]|-[\\x{1c80}-\\x{10ffff}]|\\\\x\\{0*[1-9a-fA-F]\\w{3}");

  static StepRegex forSteps(String source, String flags, Anchoring anchoring) {
    if (IGNORES_CASE.matcher(source).find() && MAY_HOLD_OLD_LETTERS.matcher(source).find()) {
      throw new UndecidedException("it ignores the case of a wide range of characters");
    }
    // The engine writes each count out.
    double copies = 1;
    for (Matcher count = GROUP_COUNT.matcher(source); count.find(); ) {
      copies *= Math.max(1, Double.parseDouble(count.group(1)));
    }
    if (copies * source.length() > MAX_COPIES) {
      throw new UndecidedException("its nested counts are past the limit");
    }
    try {
      // The parser reads POSIX classes as Unicode, and Go's are ASCII.
      Regex structure =
          source.contains("[:")
              ? new Regex.Opaque()
              : RegexParser.parse(source, flags, RegexFlavor.GO);
      return new StepRegex(
          anchoring.around(structure), new GoRegex(Pattern.compile(anchoring.around(source))));
    } catch (PatternSyntaxException e) {
      // Go has since learnt more names of properties, and lets two groups share a name.
      if (e.getPattern().matches("(?s)\\\\[pP]\\{.*") || e.getDescription().contains("duplicate")) {
        throw new UndecidedException("only some releases of Go take `" + e.getPattern() + "`");
      }
      throw new InvalidRegexException(e.getDescription() + ": " + e.getPattern());
    }
  }

  @Override
  public List<Capture> match(String text) {
    Matcher matcher = pattern.matcher(text);
    return matcher.find()
        ? Capture.upTo(matcher.groupCount(), matcher::start, matcher::end)
        : List.of();
  }
}
