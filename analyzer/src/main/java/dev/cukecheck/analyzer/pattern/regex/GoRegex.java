package dev.cukecheck.analyzer.pattern.regex;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.cukecheck.diagnostics.MeteredText;
import java.util.List;
import java.util.stream.IntStream;

/** A regex that RE2/J runs. That is a port of Go's engine, and takes linear time. */
record GoRegex(Pattern pattern) implements CompiledRegex {

  static StepRegex forSteps(String source, String flags, Anchoring anchoring) {
    if (!MeteredText.bounds(source)) {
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
        ? IntStream.rangeClosed(0, matcher.groupCount())
            .mapToObj(group -> new Capture(matcher.start(group), matcher.end(group)))
            .toList()
        : List.of();
  }
}
