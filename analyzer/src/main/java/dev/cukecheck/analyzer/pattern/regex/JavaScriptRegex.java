package dev.cukecheck.analyzer.pattern.regex;

import java.util.List;
import java.util.function.IntConsumer;

/** A regex that searches as JavaScript's {@code RegExp.prototype.exec} does. */
public record JavaScriptRegex(Regex regex, int groups, boolean byCodePoint, boolean onlyAtStart)
    implements CompiledRegex {

  /** Throws as {@link RegexFlavor.Engine#compile} does. */
  public static JavaScriptRegex compile(String source, String flags) {
    Regex regex = RegexParser.parseOrThrow(source, flags, RegexFlavor.JAVASCRIPT);
    boolean anchored =
        regex instanceof Regex.Sequence(List<Regex> items)
            && !items.isEmpty()
            && items.getFirst() instanceof Regex.Anchor anchor
            && anchor.atStart()
            && !anchor.ofLine();
    return new JavaScriptRegex(
        regex,
        lastGroup(regex),
        flags.contains("u") || flags.contains("v"),
        anchored || flags.contains("y"));
  }

  static StepRegex forSteps(String source, String flags, Anchoring anchoring) {
    JavaScriptRegex engine = compile(anchoring.around(source), flags);
    return new StepRegex(
        flags.contains("y") ? Anchoring.START.around(engine.regex) : engine.regex, engine);
  }

  @Override
  public List<Capture> match(String text) {
    return match(text, 0, _ -> {});
  }

  /** Searches from an offset, as with {@code lastIndex}, and tells how many steps that took. */
  public List<Capture> match(String text, int from, IntConsumer stepsTaken) {
    var backtracker = new Backtracker(text, groups, byCodePoint, /* dotNet= */ false);
    try {
      return backtracker.search(regex, from, onlyAtStart ? from : text.length());
    } finally {
      stepsTaken.accept(backtracker.steps());
    }
  }

  static int lastGroup(Regex node) {
    int last = node instanceof Regex.Group group ? group.number() : 0;
    for (Regex part : node.parts()) {
      last = Math.max(last, lastGroup(part));
    }
    return last;
  }
}
