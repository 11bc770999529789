package dev.cukecheck.analyzer.regex;

import java.util.List;

/** A regex that searches as JavaScript's {@code RegExp.prototype.exec} does. */
public record JavaScriptRegex(Regex regex, int groups, boolean byCodePoint, boolean onlyAtStart)
    implements CompiledRegex {

  /** Throws as {@link StepRegex#compile} does. */
  public static JavaScriptRegex compile(String source, String flags) {
    Regex regex = RegexParser.parseOrThrow(source, flags, RegexDialect.JAVASCRIPT);
    boolean anchored =
        regex instanceof Regex.Sequence(List<Regex> items)
            && !items.isEmpty()
            && items.getFirst().equals(new Regex.Anchor(true, false));
    return new JavaScriptRegex(
        regex,
        lastGroup(regex),
        flags.contains("u") || flags.contains("v"),
        anchored || flags.contains("y"));
  }

  @Override
  public List<Capture> match(String text) {
    return match(text, 0);
  }

  /** Searches from an offset, as with {@code lastIndex}. */
  public List<Capture> match(String text, int from) {
    try {
      return new Backtracker(text, groups, byCodePoint)
          .search(regex, from, onlyAtStart ? from : text.length());
    } catch (StackOverflowError e) {
      throw new UndecidedException("it backtracks past the limit");
    }
  }

  private static int lastGroup(Regex node) {
    int last = node instanceof Regex.Group group ? group.number() : 0;
    for (Regex part : node.parts()) {
      last = Math.max(last, lastGroup(part));
    }
    return last;
  }
}
