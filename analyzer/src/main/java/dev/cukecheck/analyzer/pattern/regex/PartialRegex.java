package dev.cukecheck.analyzer.pattern.regex;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Regexes of which some stretches are unknown. A hole is taken to be a whole regex of its own. */
public final class PartialRegex {
  /** Stands for a hole in any text; Unicode sets this code point aside for such use. */
  public static final String HOLE = "\uFDD0";

  private static final Pattern UNKNOWN_COUNT =
      Pattern.compile("\\{[\\d,]*" + HOLE + "[\\d," + HOLE + "]*}");

  private PartialRegex() {}

  /** A structure that accepts at least what the source accepts, however its holes are filled. */
  public static Regex widen(String source, String flags, RegexFlavor flavor, Anchoring anchoring) {
    Regex regex = RegexParser.parse(UNKNOWN_COUNT.matcher(source).replaceAll("*"), flags, flavor);
    return widen(anchoring.around(regex));
  }

  private static Regex widen(Regex node) {
    return switch (node) {
      case Regex.Text(String text, Folding folding) -> {
        var items = new ArrayList<Regex>();
        for (String known : text.split(HOLE, -1)) {
          items.add(new Regex.Text(known, folding));
          items.add(Regex.Repeat.ANYTHING);
        }
        yield new Regex.Sequence(items.subList(0, items.size() - 1));
      }
      case Regex.Chars(CharClass members) ->
          hasHole(members) ? new Regex.Chars(CharClass.ANY) : node;
      case Regex.Sequence _ ->
          new Regex.Sequence(node.parts().stream().map(PartialRegex::widen).toList());
      case Regex.Choice _ ->
          new Regex.Choice(node.parts().stream().map(PartialRegex::widen).toList());
      case Regex.Repeat(Regex body, int min, int max, boolean greedy) ->
          new Regex.Repeat(widen(body), min, max, greedy);
      case Regex.Group(int number, Regex body) -> new Regex.Group(number, widen(body));
      case Regex.Atomic(Regex body) -> widen(body);
      case Regex.Anchor _ -> node;
      case Regex.Look _, Regex.WordBoundary _ -> Regex.Sequence.EMPTY;
      case Regex.Backreference _, Regex.Opaque _ -> Regex.Repeat.ANYTHING;
    };
  }

  private static boolean hasHole(CharClass members) {
    return switch (members) {
      case CharClass.Range(int first, int last) ->
          first == HOLE.charAt(0) || last == HOLE.charAt(0);
      case CharClass.Union(List<CharClass> parts) -> parts.stream().anyMatch(PartialRegex::hasHole);
      case CharClass.Both(CharClass left, CharClass right) -> hasHole(left) || hasHole(right);
      case CharClass.Not(CharClass excluded) -> hasHole(excluded);
      case CharClass.Folded folded -> hasHole(folded.members());
      case CharClass.Property _ -> false;
    };
  }
}
