package dev.cukecheck.analyzer.frontend.js.glue;

import static dev.cukecheck.analyzer.suite.PartialText.UNKNOWN;

import dev.cukecheck.analyzer.pattern.regex.Folding;
import dev.cukecheck.analyzer.pattern.regex.InvalidRegexException;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.pattern.regex.RegexParser;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.List;

/** The words that every text has in which a regex finds a match, with holes for the rest. */
final class RegexOutline {
  private static final PartialText EMPTY = PartialText.of("");

  private RegexOutline() {}

  static PartialText of(String source, String flags) {
    try {
      Regex regex = RegexParser.parse(source, flags, RegexFlavor.JAVASCRIPT);
      List<Regex> items = regex instanceof Regex.Sequence ? regex.parts() : List.of(regex);
      return items.isEmpty()
          ? UNKNOWN
          : beyond(items.getFirst(), true).concat(of(regex)).concat(beyond(items.getLast(), false));
    } catch (InvalidRegexException | UndecidedException _) {
      return UNKNOWN;
    }
  }

  private static PartialText beyond(Regex edge, boolean start) {
    return edge instanceof Regex.Anchor anchor && anchor.atStart() == start ? EMPTY : UNKNOWN;
  }

  private static PartialText of(Regex node) {
    return switch (node) {
      case Regex.Text(String text, Folding folding) when folding == Folding.NONE ->
          PartialText.of(text);
      case Regex.Sequence _, Regex.Group _ ->
          node.parts().stream().map(RegexOutline::of).reduce(EMPTY, PartialText::concat);
      case Regex.Anchor _, Regex.Look _, Regex.WordBoundary _ -> EMPTY;
      default -> UNKNOWN;
    };
  }
}
