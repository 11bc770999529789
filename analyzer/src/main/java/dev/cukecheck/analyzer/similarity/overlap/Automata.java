package dev.cukecheck.analyzer.similarity.overlap;

import dev.cukecheck.analyzer.pattern.regex.CharClass;
import dev.cukecheck.analyzer.pattern.regex.Folding;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dk.brics.automaton.Automaton;
import dk.brics.automaton.State;
import dk.brics.automaton.Transition;
import java.util.BitSet;
import java.util.List;

/** Builds automata from plain regexes. They stay nondeterministic, so their size is foreseeable. */
final class Automata {
  static final int MAX_STATES = 20_000;

  private Automata() {}

  /** Throws {@link UndecidedException} for a regex that needs too many states. */
  static Automaton of(Regex plain) {
    if (size(plain) > MAX_STATES) {
      throw new UndecidedException("more than " + MAX_STATES + " states");
    }
    return build(plain);
  }

  /** Roughly the number of states, with counted repeats written out. */
  static double size(Regex node) {
    double inner = 1;
    for (Regex part : node.parts()) {
      inner += size(part);
    }
    return switch (node) {
      case Regex.Text text -> text.text().length();
      case Regex.Repeat repeat ->
          inner * (1.0 + (repeat.max() == Regex.UNBOUNDED ? repeat.min() : repeat.max()));
      default -> inner;
    };
  }

  private static Automaton build(Regex node) {
    List<Automaton> parts = node.parts().stream().map(Automata::build).toList();
    return switch (node) {
      case Regex.Text(String text, Folding folding) when folding == Folding.NONE ->
          Automaton.makeString(text);
      case Regex.Text(String text, Folding folding) ->
          Automaton.concatenate(
              text.codePoints().mapToObj(c -> anyOf(folding.variants(c))).toList());
      case Regex.Chars(CharClass members) -> oneOf(Alphabet.of(members));
      case Regex.Choice _ -> Automaton.union(parts);
      case Regex.Repeat repeat when repeat.max() == Regex.UNBOUNDED ->
          parts.getFirst().repeat(repeat.min());
      case Regex.Repeat repeat -> parts.getFirst().repeat(repeat.min(), repeat.max());
      default -> Automaton.concatenate(parts);
    };
  }

  private static Automaton anyOf(List<Integer> codePoints) {
    return Automaton.union(
        codePoints.stream().map(Character::toString).map(Automaton::makeString).toList());
  }

  private static Automaton oneOf(BitSet units) {
    var start = new State();
    var end = new State();
    end.setAccept(true);
    for (int first = units.nextSetBit(0); first >= 0; ) {
      int after = units.nextClearBit(first);
      start.addTransition(new Transition((char) first, (char) (after - 1), end));
      first = units.nextSetBit(after);
    }
    var automaton = new Automaton();
    automaton.setInitialState(start);
    return automaton;
  }
}
