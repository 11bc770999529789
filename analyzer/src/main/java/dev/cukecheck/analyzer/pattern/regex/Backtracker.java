package dev.cukecheck.analyzer.pattern.regex;

import static java.lang.Character.charCount;

import dev.cukecheck.analyzer.pattern.regex.CompiledRegex.Capture;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * One match of a {@link Regex} against a text, by ECMAScript's rules. No Java engine follows them:
 * all differ on unset backreferences, captures inside repeats, lookbehind or letter case.
 */
final class Backtracker {
  /** Steps rather than seconds, so that every machine gives the same answer. */
  private static final int MAX_STEPS = 4_000_000;

  private final String text;
  private final boolean byCodePoint;
  private final boolean dotNet;
  private final int[] bounds;
  private int steps;

  /**
   * @param dotNet by the rules of .NET instead: a repeat keeps the captures of earlier rounds, an
   *     empty round is its last, and a reference to a group that took no part fails
   */
  Backtracker(String text, int groups, boolean byCodePoint, boolean dotNet) {
    this.dotNet = dotNet;
    this.text = text;
    this.byCodePoint = byCodePoint;
    this.bounds = new int[2 * groups + 2];
    Arrays.fill(bounds, -1);
  }

  int steps() {
    return steps;
  }

  /** The leftmost match that starts between the two offsets. */
  List<Capture> search(Regex regex, int firstStart, int lastStart) {
    var whole = new Regex.Group(0, regex);
    try {
      for (int start = firstStart; start <= lastStart; start += charCount(charAt(start, true))) {
        if (match(whole, start, true, _ -> true)) {
          return Capture.upTo(bounds.length / 2 - 1, i -> bounds[2 * i], i -> bounds[2 * i + 1]);
        }
      }
      return List.of();
    } catch (StackOverflowError _) {
      throw new UndecidedException("it backtracks past the limit");
    }
  }

  /** Whether the node matches at this position, in a way after which the rest matches too. */
  private boolean match(Regex node, int at, boolean forward, IntPredicate rest) {
    spend();
    return switch (node) {
      case Regex.Text(String literal, Folding folding) ->
          literal(literal, folding, at, forward, rest);
      case Regex.Chars(CharClass members) -> {
        int c = charAt(at, forward);
        yield c >= 0 && members.contains(c) && rest.test(past(c, at, forward));
      }
      case Regex.Sequence(List<Regex> items) ->
          sequence(forward ? items : items.reversed(), 0, at, forward, rest);
      case Regex.Choice(List<Regex> options) -> choice(options, at, forward, rest);
      case Regex.Repeat repeat
          when repeat.greedy() && repeat.body() instanceof Regex.Chars(CharClass members) ->
          run(repeat, members, at, forward, rest);
      case Regex.Repeat repeat -> repeat(repeat, 0, at, forward, rest);
      case Regex.Group(int number, Regex body) ->
          match(body, at, forward, end -> capture(number, at, end, rest));
      case Regex.Anchor(boolean atStart, boolean ofLine) -> {
        int beyond = charAt(at, !atStart);
        yield (beyond < 0 || (ofLine && Escapes.LINE_BREAK.contains(beyond))) && rest.test(at);
      }
      case Regex.WordBoundary(CharClass word, boolean negated) ->
          (isWord(word, at, false) != isWord(word, at, true)) != negated && rest.test(at);
      case Regex.Look look -> look(look, at, rest);
      case Regex.Backreference(int number, Folding folding) -> {
        int start = bounds[2 * number];
        String captured = start < 0 ? "" : text.substring(start, bounds[2 * number + 1]);
        yield !(dotNet && start < 0) && literal(captured, folding, at, forward, rest);
      }
      case Regex.Atomic(Regex body) -> atomic(body, at, forward, rest);
      case Regex.Opaque _ -> throw new UndecidedException("it needs its own language's engine");
    };
  }

  private boolean literal(
      String literal, Folding folding, int at, boolean forward, IntPredicate rest) {
    int start = forward ? at : at - literal.length();
    int end = start + literal.length();
    if (start < 0 || end > text.length()) {
      return false;
    }
    boolean equal =
        folding == Folding.NONE
            ? text.startsWith(literal, start)
            : equalFolded(literal, start, folding);
    return equal && rest.test(forward ? end : start);
  }

  private boolean equalFolded(String literal, int start, Folding folding) {
    for (int i = 0; i < literal.length(); ) {
      int c = byCodePoint ? literal.codePointAt(i) : literal.charAt(i);
      if (folding.canonical(c) != folding.canonical(charAt(start + i, true))) {
        return false;
      }
      i += charCount(c);
    }
    return true;
  }

  private boolean sequence(
      List<Regex> items, int index, int at, boolean forward, IntPredicate rest) {
    if (index == items.size()) {
      return rest.test(at);
    }
    IntPredicate onward =
        index + 1 == items.size() ? rest : next -> sequence(items, index + 1, next, forward, rest);
    return match(items.get(index), at, forward, onward);
  }

  private boolean choice(List<Regex> options, int at, boolean forward, IntPredicate rest) {
    for (Regex option : options) {
      if (match(option, at, forward, rest)) {
        return true;
      }
    }
    return false;
  }

  /** The commonest repeat, without a stack frame for each character. */
  private boolean run(
      Regex.Repeat repeat, CharClass members, int at, boolean forward, IntPredicate rest) {
    int count = 0;
    int end = at;
    for (int c = charAt(end, forward);
        count < repeat.max() && c >= 0 && members.contains(c);
        c = charAt(end, forward)) {
      spend();
      end = past(c, end, forward);
      count++;
    }
    for (; count >= repeat.min(); count--) {
      if (rest.test(end)) {
        return true;
      }
      end = past(charAt(end, !forward), end, !forward);
    }
    return false;
  }

  private boolean repeat(
      Regex.Repeat repeat, int done, int at, boolean forward, IntPredicate rest) {
    boolean mayStop = done >= repeat.min();
    if (mayStop && !repeat.greedy() && rest.test(at)) {
      return true;
    }
    if (done < repeat.max() && dotNet) {
      IntPredicate onward =
          next ->
              (next == at && done + 1 >= repeat.min())
                  ? rest.test(next)
                  : repeat(repeat, done + 1, next, forward, rest);
      if (match(repeat.body(), at, forward, onward)) {
        return true;
      }
    } else if (done < repeat.max() && mayStart(repeat.body(), at, forward)) {
      int[] before = bounds.clone();
      forgetCaptures(repeat.body());
      // An optional round that consumes nothing is no round.
      IntPredicate onward =
          next -> !(mayStop && next == at) && repeat(repeat, done + 1, next, forward, rest);
      if (keepOrRestore(match(repeat.body(), at, forward, onward), before)) {
        return true;
      }
    }
    return mayStop && repeat.greedy() && rest.test(at);
  }

  /** False only if the node cannot match here. It spares most rounds that would fail at once. */
  private boolean mayStart(Regex node, int at, boolean forward) {
    Regex first = node instanceof Regex.Group group ? group.body() : node;
    return !(forward
            && first instanceof Regex.Sequence sequence
            && !sequence.items().isEmpty()
            && sequence.items().getFirst() instanceof Regex.Text literal
            && literal.folding() == Folding.NONE)
        || text.startsWith(literal.text(), at);
  }

  private void forgetCaptures(Regex node) {
    if (node instanceof Regex.Group group) {
      bounds[2 * group.number()] = -1;
      bounds[2 * group.number() + 1] = -1;
    }
    node.parts().forEach(this::forgetCaptures);
  }

  private boolean capture(int number, int from, int to, IntPredicate rest) {
    int oldStart = bounds[2 * number];
    int oldEnd = bounds[2 * number + 1];
    bounds[2 * number] = Math.min(from, to);
    bounds[2 * number + 1] = Math.max(from, to);
    if (rest.test(to)) {
      return true;
    }
    bounds[2 * number] = oldStart;
    bounds[2 * number + 1] = oldEnd;
    return false;
  }

  private boolean look(Regex.Look look, int at, IntPredicate rest) {
    int[] before = bounds.clone();
    boolean holds = match(look.body(), at, !look.behind(), _ -> true) != look.negated();
    return keepOrRestore(holds && rest.test(at), before);
  }

  private boolean atomic(Regex body, int at, boolean forward, IntPredicate rest) {
    int[] before = bounds.clone();
    var end = new int[1];
    IntPredicate keepFirst =
        next -> {
          end[0] = next;
          return true;
        };
    return keepOrRestore(match(body, at, forward, keepFirst) && rest.test(end[0]), before);
  }

  /** A way that fails leaves no captures behind. */
  private boolean keepOrRestore(boolean matched, int[] earlier) {
    if (!matched) {
      System.arraycopy(earlier, 0, bounds, 0, bounds.length);
    }
    return matched;
  }

  private boolean isWord(CharClass word, int at, boolean forward) {
    int c = charAt(at, forward);
    return c >= 0 && word.contains(c);
  }

  /** The character after or before the position; -1 at the text's edge. */
  private int charAt(int at, boolean forward) {
    if (forward ? at >= text.length() : at <= 0) {
      return -1;
    }
    if (!byCodePoint) {
      return text.charAt(forward ? at : at - 1);
    }
    return forward ? text.codePointAt(at) : text.codePointBefore(at);
  }

  private static int past(int c, int at, boolean forward) {
    return forward ? at + charCount(c) : at - charCount(c);
  }

  private void spend() {
    if (++steps > MAX_STEPS) {
      throw new UndecidedException("it backtracks past the limit");
    }
  }
}
