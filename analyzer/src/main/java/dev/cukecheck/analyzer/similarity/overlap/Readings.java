package dev.cukecheck.analyzer.similarity.overlap;

import dev.cukecheck.analyzer.pattern.regex.CharClass;
import dev.cukecheck.analyzer.pattern.regex.Folding;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * The ways in which an author would ordinarily use a pattern: each choice of its optional and
 * alternative words, with one word in each wildcard.
 */
final class Readings {
  private static final int MAX_COMBINATIONS = 64;
  private static final String SAMPLE_WORD = "sample";
  private static final Regex SPACE = new Regex.Text(" ", Folding.NONE);
  private static final CharClass NO_SPACE = new CharClass.Not(CharClass.ofRanges("\t\r  "));

  private final List<List<Regex>> all;
  private boolean complete = true;

  /** Takes the result of {@link #ordinary}. */
  Readings(Regex ordinary) {
    complete = Automata.size(ordinary) <= Automata.MAX_STATES;
    all = complete ? expand(ordinary) : List.of();
  }

  /** Each reading, as texts and wildcards in order. No wildcard matches a space. */
  List<List<Regex>> all() {
    return all;
  }

  /** False if there are too many combinations, so that each choice is only tried once. */
  boolean isComplete() {
    return complete;
  }

  List<String> samples() {
    var samples = new LinkedHashSet<String>();
    for (List<Regex> reading : all) {
      var text = new StringBuilder();
      reading.forEach(piece -> appendSample(piece, text));
      samples.add(text.toString().strip());
    }
    samples.remove("");
    return List.copyOf(samples);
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

  private List<List<Regex>> expand(Regex node) {
    if (node instanceof Regex.Text || isWildcard(node)) {
      return List.of(List.of(node));
    }
    var readings = new ArrayList<List<Regex>>();
    switch (node) {
      case Regex.Choice(List<Regex> options) ->
          options.forEach(option -> readings.addAll(expand(option)));
      case Regex.Repeat(Regex body, int min, int max, boolean _) -> {
        for (int times = max; times >= min; times--) {
          readings.addAll(combine(Collections.nCopies(times, body)));
        }
      }
      default -> readings.addAll(combine(node.parts()));
    }
    return readings;
  }

  private List<List<Regex>> combine(List<Regex> items) {
    List<List<Regex>> readings = List.of(List.of());
    for (Regex item : items) {
      List<List<Regex>> ends = expand(item);
      boolean everyPair =
          readings.size() == 1
              || ends.size() == 1
              || (long) readings.size() * ends.size() <= MAX_COMBINATIONS;
      complete &= everyPair;
      int count =
          everyPair ? readings.size() * ends.size() : Math.max(readings.size(), ends.size());
      var longer = new ArrayList<List<Regex>>(count);
      for (int i = 0; i < count; i++) {
        var reading =
            new ArrayList<>(readings.get(everyPair ? i / ends.size() : i % readings.size()));
        reading.addAll(ends.get(i % ends.size()));
        longer.add(reading);
      }
      readings = longer;
    }
    return readings;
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
