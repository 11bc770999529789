package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.pattern.regex.Regex;
import dev.cukecheck.analyzer.suite.PartialText;

/** The fixed words of the texts that a search accepts, with a hole for whatever can vary. */
final class TextOutline {
  private static final PartialText EMPTY = PartialText.of("");

  private TextOutline() {}

  static PartialText of(Regex search) {
    return margin(search, true).concat(outline(search)).concat(margin(search, false));
  }

  private static PartialText margin(Regex node, boolean atStart) {
    return switch (node) {
      case Regex.Anchor anchor when anchor.atStart() == atStart -> EMPTY;
      case Regex.Sequence(var items) when !items.isEmpty() ->
          margin(atStart ? items.getFirst() : items.getLast(), atStart);
      default -> PartialText.UNKNOWN;
    };
  }

  private static PartialText outline(Regex node) {
    return switch (node) {
      case Regex.Text text -> PartialText.of(text.text());
      case Regex.Sequence _, Regex.Group _, Regex.Atomic _ ->
          node.parts().stream().map(TextOutline::outline).reduce(EMPTY, PartialText::concat);
      case Regex.Anchor _, Regex.WordBoundary _, Regex.Look _ -> EMPTY;
      default -> PartialText.UNKNOWN;
    };
  }
}
