package dev.cukecheck.analyzer.pattern.regex;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Whether a regex could match a text of one line with holes in it, by following all positions in
 * the text at once. "No" is certain; "yes" overlooks lookaround and backreferences.
 */
public final class PossibleMatch {
  private static final char HOLE = PartialRegex.HOLE.charAt(0);

  /** The work grows with the square of a text's length, and "yes" is always a safe answer. */
  private static final int MAX_LENGTH = 20_000;

  private final int[] text;
  private final boolean hasHoles;

  private PossibleMatch(String text) {
    hasHoles = text.indexOf(HOLE) >= 0;
    this.text = new int[text.codePointCount(0, text.length())];
    for (int i = 0, at = 0; i < this.text.length; at += Character.charCount(this.text[i++])) {
      this.text[i] = text.codePointAt(at);
    }
  }

  /** The text is given as its known fragments, with a hole between each two. */
  public static boolean exists(Regex regex, List<String> fragments) {
    if (fragments.size() > 1 && fragments.stream().allMatch(String::isEmpty)) {
      return true;
    }
    var search = new PossibleMatch(String.join(PartialRegex.HOLE, fragments));
    if (search.text.length > MAX_LENGTH) {
      return true;
    }
    var anywhere = new BitSet();
    anywhere.set(0, search.text.length + 1);
    return !search.after(regex, anywhere).isEmpty();
  }

  /** Where the node can end, if it starts at one of these positions. */
  private BitSet after(Regex node, BitSet starts) {
    if (starts.isEmpty()) {
      return starts;
    }
    return switch (node) {
      case Regex.Text(String literal, Folding folding) -> {
        BitSet at = starts;
        for (int i = 0;
            i < literal.length() && !at.isEmpty();
            i = literal.offsetByCodePoints(i, 1)) {
          int wanted = folding.canonical(literal.codePointAt(i));
          at = step(at, c -> folding.canonical(c) == wanted);
        }
        yield at;
      }
      case Regex.Chars(CharClass members) -> step(starts, members::contains);
      case Regex.Sequence _, Regex.Group _, Regex.Atomic _ -> {
        BitSet at = starts;
        for (Regex part : node.parts()) {
          at = after(part, at);
        }
        yield at;
      }
      case Regex.Choice(List<Regex> options) -> {
        var ends = new BitSet();
        options.forEach(option -> ends.or(after(option, starts)));
        yield ends;
      }
      case Regex.Repeat repeat -> afterRepeat(repeat, starts);
      case Regex.Anchor anchor -> {
        var edge = new BitSet();
        int position = anchor.atStart() ? 0 : text.length;
        edge.set(position, starts.get(position));
        yield skipHoles(edge);
      }
      case Regex.Look _, Regex.WordBoundary _ -> starts;
      case Regex.Backreference _, Regex.Opaque _ -> after(Regex.Repeat.ANYTHING, starts);
    };
  }

  /** Counts above one are widened to "one or more", which keeps the work bounded. */
  private BitSet afterRepeat(Regex.Repeat repeat, BitSet starts) {
    var ends = new BitSet();
    if (repeat.min() == 0) {
      ends.or(starts);
    }
    if (repeat.max() > 1 && repeat.body() instanceof Regex.Chars(CharClass members)) {
      ends.or(afterRun(starts, members));
      return ends;
    }
    BitSet frontier = starts;
    do {
      frontier = (BitSet) after(repeat.body(), frontier).clone();
      frontier.andNot(ends);
      ends.or(frontier);
    } while (repeat.max() > 1 && !frontier.isEmpty());
    return ends;
  }

  /** The commonest repeat, in one pass. */
  private BitSet afterRun(BitSet starts, CharClass members) {
    var ends = new BitSet(text.length + 1);
    for (int at = starts.nextSetBit(0); at >= 0; at = starts.nextSetBit(at + 1)) {
      int from = at;
      while (at < text.length && (text[at] == HOLE || members.contains(text[at]))) {
        at++;
      }
      if (at > from) {
        ends.set(text[from] == HOLE ? from : from + 1, at + 1);
      }
    }
    return ends;
  }

  private BitSet step(BitSet starts, IntPredicate accepts) {
    var ends = new BitSet();
    for (int at = starts.nextSetBit(0);
        at >= 0 && at < text.length;
        at = starts.nextSetBit(at + 1)) {
      if (text[at] == HOLE) {
        ends.set(at);
      } else if (accepts.test(text[at])) {
        ends.set(at + 1);
      }
    }
    return skipHoles(ends);
  }

  private BitSet skipHoles(BitSet positions) {
    for (int at = hasHoles ? positions.nextSetBit(0) : -1;
        at >= 0 && at < text.length;
        at = positions.nextSetBit(at + 1)) {
      if (text[at] == HOLE) {
        positions.set(at + 1);
      }
    }
    return positions;
  }
}
