package dev.cukecheck.analyzer.similarity.overlap;

import dev.cukecheck.analyzer.pattern.regex.CharClass;
import dev.cukecheck.analyzer.pattern.regex.Folding;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which an author would ordinarily use a pattern: each choice of its optional and
 * alternative words, with one word in each wildcard.
 */
final class Readings {
  private static final int MAX_COMBINATIONS = 64;
  private static final String SAMPLE_WORD = "sample";
  private static final Regex SPACE = new Regex.Text(" ", Folding.NONE);
  private static final CharClass NO_SPACE = new CharClass.Not(CharClass.ofRanges("\t\r  "));

  /** The words of each reading. */
  final List<List<WordForm>> words = new ArrayList<>(1);

  final List<String> samples;

  /** False if there are too many combinations, so that each choice is only tried once. */
  final boolean complete;

  /**
   * A text, or a wildcard that matches no space.
   *
   * @param first the characters with which a wildcard can start; null for a text
   */
  record Piece(String sample, @Nullable CharClass first) {}

  /** The readings of a part of a pattern, and the size of its automaton. */
  private record Ways(List<List<Piece>> all, boolean complete, double size) {}

  /** Reads each parameter once, however many patterns share its nodes. Safe on any thread. */
  static final class Reader {
    private final Map<Regex, List<Ways>> groups =
        Collections.synchronizedMap(new IdentityHashMap<>());

    Readings read(Regex search) {
      var parts = new ArrayList<Ways>();
      for (Regex item : PlainRegex.items(search)) {
        if (item instanceof Regex.Text text) {
          parts.add(
              new Ways(List.of(List.of(new Piece(text.text(), null))), true, text.text().length()));
        } else if (!(item instanceof Regex.Anchor)) {
          List<Ways> known = groups.get(item);
          // What a backreference reads as depends on the rest of the pattern.
          if (known == null && item.anyMatch(Regex.Backreference.class::isInstance)) {
            return new Readings(partsOf(search));
          }
          parts.addAll(known != null ? known : groups.computeIfAbsent(item, Readings::partsOf));
        }
      }
      return new Readings(parts);
    }
  }

  private Readings(List<Ways> parts) {
    double size = 1;
    for (Ways part : parts) {
      size += part.size;
    }
    Ways ways = size <= Automata.MAX_STATES ? combine(parts) : new Ways(List.of(), false, size);
    complete = ways.complete;
    var texts = new LinkedHashSet<String>();
    for (List<Piece> reading : ways.all) {
      words.add(WordForm.of(reading));
      var text = new StringBuilder();
      reading.forEach(piece -> text.append(piece.sample));
      texts.add(text.toString().strip());
    }
    texts.remove("");
    samples = List.copyOf(texts);
  }

  /** Narrows a plain regex so that each wildcard takes one word, and is not left empty. */
  static Regex ordinary(Regex node) {
    if (node instanceof Regex.Chars(CharClass members) && members.contains(' ')) {
      var rest = new CharClass.Both(members, NO_SPACE);
      char best = Alphabet.best(members);
      if (Character.isLetterOrDigit(best)) {
        return new Regex.Chars(rest);
      }
      return members.contains('\t') && !rest.contains('-')
          ? SPACE
          : new Regex.Choice(List.of(SPACE, new Regex.Chars(rest)));
    }
    Regex narrowed = PlainRegex.mapParts(node, Readings::ordinary);
    if (narrowed instanceof Regex.Repeat(Regex body, int min, int max, boolean _)) {
      if (hasSpace(body)) {
        return new Regex.Repeat(body, min, Math.min(max, Math.max(min, 1)), true);
      }
      if (body instanceof Regex.Chars && min == 0 && max > 1) {
        return new Regex.Repeat(body, 1, max, true);
      }
    }
    return narrowed;
  }

  private static List<Ways> partsOf(Regex regex) {
    var parts = new ArrayList<Ways>();
    for (Regex item : PlainRegex.items(ordinary(new PlainRegex(regex).core()))) {
      double size = Automata.size(item);
      Ways ways = size <= Automata.MAX_STATES ? expand(item) : new Ways(List.of(), false, size);
      parts.add(new Ways(ways.all, ways.complete, size));
    }
    return parts;
  }

  private static Ways expand(Regex node) {
    if (node instanceof Regex.Text || isWildcard(node)) {
      var sample = new StringBuilder();
      appendSample(node, sample);
      CharClass first = node instanceof Regex.Text ? null : WordForm.firstOf(node, CharClass.ANY);
      return new Ways(List.of(List.of(new Piece(sample.toString(), first))), true, 0);
    }
    var parts = new ArrayList<Ways>();
    node.parts().forEach(part -> parts.add(expand(part)));
    if (node instanceof Regex.Repeat repeat) {
      Ways body = parts.removeFirst();
      for (int times = repeat.max(); times >= repeat.min(); times--) {
        parts.add(combine(Collections.nCopies(times, body)));
      }
    } else if (!(node instanceof Regex.Choice)) {
      return combine(parts);
    }
    var readings = new ArrayList<List<Piece>>();
    boolean complete = true;
    for (Ways option : parts) {
      readings.addAll(option.all);
      complete &= option.complete;
    }
    return new Ways(readings, complete, 0);
  }

  private static Ways combine(List<Ways> items) {
    List<List<Piece>> readings = List.of(List.of());
    boolean complete = true;
    for (Ways item : items) {
      List<List<Piece>> ends = item.all;
      boolean everyPair =
          readings.size() == 1
              || ends.size() == 1
              || (long) readings.size() * ends.size() <= MAX_COMBINATIONS;
      complete &= everyPair && item.complete;
      int count =
          everyPair ? readings.size() * ends.size() : Math.max(readings.size(), ends.size());
      var longer = new ArrayList<List<Piece>>(count);
      for (int i = 0; i < count; i++) {
        var reading =
            new ArrayList<>(readings.get(everyPair ? i / ends.size() : i % readings.size()));
        reading.addAll(ends.get(i % ends.size()));
        longer.add(reading);
      }
      readings = longer;
    }
    return new Ways(readings, complete, 0);
  }

  // A sequence is left to its items, so that the text around a wildcard stays text.
  private static boolean isWildcard(Regex node) {
    return !(node instanceof Regex.Sequence)
        && !hasSpace(node)
        && node.anyMatch(
            part ->
                part instanceof Regex.Chars
                    || (part instanceof Regex.Repeat repeat && repeat.max() > 1));
  }

  private static boolean hasSpace(Regex node) {
    return node.anyMatch(part -> part instanceof Regex.Text text && text.text().contains(" "));
  }

  private static void appendSample(Regex node, StringBuilder text) {
    switch (node) {
      case Regex.Text literal -> text.append(literal.text());
      case Regex.Chars(CharClass members) -> text.append(Alphabet.best(members));
      case Regex.Choice(List<Regex> options) -> appendSample(options.getFirst(), text);
      case Regex.Repeat(Regex.Chars(CharClass members), int min, int max, boolean _)
          when min <= SAMPLE_WORD.length()
              && max >= SAMPLE_WORD.length()
              && SAMPLE_WORD.chars().allMatch(members::contains) ->
          text.append(SAMPLE_WORD);
      case Regex.Repeat repeat ->
          Collections.nCopies(repeat.min(), repeat.body())
              .forEach(body -> appendSample(body, text));
      default -> node.parts().forEach(part -> appendSample(part, text));
    }
  }
}
