package dev.cukecheck.analyzer.pattern;

import dev.cukecheck.analyzer.pattern.regex.Folding;
import dev.cukecheck.analyzer.pattern.regex.InvalidRegexException;
import dev.cukecheck.analyzer.pattern.regex.PartialRegex;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The fixed words of the texts that a pattern matches, in order, with a {@linkplain
 * PartialRegex#HOLE hole} for whatever can vary.
 */
public final class PatternOutline {
  private PatternOutline() {}

  public static String of(Regex search) {
    return margin(search, true) + words(search) + margin(search, false);
  }

  /** The outline of an expression, whatever its parameter types match. */
  public static String ofExpression(String expression, PatternSyntax syntax) {
    String regex;
    try {
      regex = syntax.expressions().toRegex(expression, _ -> List.of(PartialRegex.HOLE));
    } catch (InvalidRegexException _) {
      regex = syntax.expressions().openingOf(expression);
    }
    return of(syntax.widen(regex, syntax.expressions().flags()));
  }

  private static String margin(Regex node, boolean atStart) {
    return switch (node) {
      case Regex.Anchor anchor when anchor.atStart() == atStart -> "";
      case Regex.Sequence(var items) when !items.isEmpty() ->
          margin(atStart ? items.getFirst() : items.getLast(), atStart);
      default -> PartialRegex.HOLE;
    };
  }

  private static String words(Regex node) {
    return switch (node) {
      case Regex.Text(String text, Folding folding) when folding == Folding.NONE -> text;
      case Regex.Sequence _, Regex.Group _, Regex.Atomic _ ->
          node.parts().stream().map(PatternOutline::words).collect(Collectors.joining());
      case Regex.Anchor _, Regex.WordBoundary _, Regex.Look _ -> "";
      default -> PartialRegex.HOLE;
    };
  }
}
