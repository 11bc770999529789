package dev.cukecheck.analyzer.fix;

import dev.cukecheck.analyzer.matching.Argument;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.pattern.Captures;
import dev.cukecheck.analyzer.pattern.regex.CharClass;
import dev.cukecheck.analyzer.pattern.regex.Folding;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Writes a step for another pattern. It keeps the arguments, and the step's own choice wherever
 * both patterns leave the same one open, such as a plural.
 */
final class StepWriter {
  private static final String SIGNS = " \"'.,:;-";

  private final String text;
  private final StepMatcher.Exact from;
  private final StepMatcher.Exact to;
  private final List<Argument> arguments;
  private final List<Regex.Group> oldGroups;
  private final List<Regex.Group> newGroups;
  private final List<Edit> edits = new ArrayList<>();
  private final StringBuilder pending = new StringBuilder();
  private int copiedTo;

  private StepWriter(
      String text, StepMatcher.Exact from, StepMatcher.Exact to, List<Argument> arguments) {
    this.text = text;
    this.from = from;
    this.to = to;
    this.arguments = arguments;
    oldGroups = groups(from.structure());
    newGroups = groups(to.structure());
  }

  /** The edits of the text; empty if no sentence for the new pattern can be made from it. */
  static Optional<List<Edit>> reword(String text, StepMatcher.Exact from, StepMatcher.Exact to) {
    // Inner groups move with those around them, whether or not the runner passes them.
    return new StepMatcher.Exact(from.regex(), from.typeNames(), Captures.OUTERMOST)
        .arguments(text)
        .filter(found -> found.size() == groups(to.structure()).size())
        .flatMap(found -> new StepWriter(text, from, to, found).write())
        .filter(edits -> to.matches(Edit.apply(text, edits)));
  }

  /** The groups that are a handler's arguments. */
  static List<Regex.Group> groups(Regex node) {
    return node instanceof Regex.Group group
        ? List.of(group)
        : node.parts().stream().flatMap(part -> groups(part).stream()).toList();
  }

  private Optional<List<Edit>> write() {
    List<Regex> old = items(from.structure());
    List<Regex> wanted = items(to.structure());
    int[] bounds = trace(old);
    if (bounds.length == 0 || wanted.isEmpty()) {
      return Optional.empty();
    }
    if (!(wanted.getFirst() instanceof Regex.Anchor)) {
      copy(0, bounds[0]);
    }
    int next = 0;
    for (Regex item : wanted) {
      int same = isOpenChoice(item) ? old.subList(next, old.size()).indexOf(item) : -1;
      if (same >= 0) {
        next += same + 1;
        copy(bounds[next - 1], bounds[next]);
      } else {
        emit(item);
      }
    }
    if (!(wanted.getLast() instanceof Regex.Anchor)) {
      copy(bounds[old.size()], text.length());
    }
    copy(text.length(), text.length());
    return Optional.of(edits);
  }

  private static boolean isOpenChoice(Regex item) {
    return item instanceof Regex.Choice
        || item instanceof Regex.Repeat
        || item instanceof Regex.Chars
        || (item instanceof Regex.Text words && words.folding() != Folding.NONE);
  }

  private static List<Regex> items(Regex node) {
    return node instanceof Regex.Sequence || node instanceof Regex.Atomic
        ? node.parts().stream().flatMap(part -> items(part).stream()).toList()
        : List.of(node);
  }

  private void copy(int start, int end) {
    if (start < copiedTo) {
      pending.append(text, start, end);
    } else if (start < end || end == text.length()) {
      if (!text.substring(copiedTo, start).contentEquals(pending)) {
        edits.add(new Edit(copiedTo, start, pending.toString()).trimmed(text));
      }
      pending.setLength(0);
      copiedTo = end;
    }
  }

  private void emit(Regex node) {
    switch (node) {
      case Regex.Text words -> pending.append(words.text());
      case Regex.Group group -> emitArgument(newGroups.indexOf(group));
      case Regex.Sequence _, Regex.Atomic _ -> node.parts().forEach(this::emit);
      case Regex.Choice(List<Regex> options) ->
          emit(options.stream().filter(this::isWanted).findFirst().orElse(options.getFirst()));
      case Regex.Repeat repeat -> {
        int times = Math.max(repeat.min(), isWanted(repeat.body()) ? 1 : 0);
        IntStream.range(0, times).forEach(_ -> emit(repeat.body()));
      }
      // No words can be made up for a wildcard, so the result will not match.
      case Regex.Chars(CharClass members) when !members.contains('x') ->
          SIGNS.chars().filter(members::contains).limit(1).forEach(pending::appendCodePoint);
      default -> {}
    }
  }

  /** Whether an option holds an argument, or completes a word that the old step has. */
  private boolean isWanted(Regex option) {
    if (!groups(option).isEmpty()) {
      return groups(option).stream()
          .anyMatch(group -> arguments.get(newGroups.indexOf(group)).value() != null);
    }
    String word = pending.substring(pending.lastIndexOf(" ") + 1);
    return option instanceof Regex.Text words
        && Pattern.compile(
                "(?<!\\p{L})" + Pattern.quote((word + words.text()).strip()) + "(?!\\p{L})")
            .matcher(text)
            .find();
  }

  /** A {@code {string}} takes the quotes that a regex leaves outside its group. */
  private void emitArgument(int index) {
    Argument argument = arguments.get(index);
    if (argument.value() != null) {
      int strip = isString(from, index) && !isString(to, index) ? 1 : 0;
      String quote =
          isString(to, index) && !isString(from, index)
              ? argument.value().contains("\"") ? "'" : "\""
              : "";
      pending.append(quote);
      copy(argument.start() + strip, argument.start() + argument.value().length() - strip);
      pending.append(quote);
    }
  }

  private static boolean isString(StepMatcher.Exact matcher, int index) {
    return index < matcher.typeNames().size() && matcher.typeNames().get(index).equals("string");
  }

  /** Where each item starts in the text, and where the last ends; none if that is not found. */
  private int[] trace(List<Regex> items) {
    var reached = new ArrayList<>(List.of(new BitSet()));
    reached.getFirst().set(0, text.length() + 1);
    items.forEach(item -> reached.add(ends(item, reached.getLast())));
    if (reached.getLast().isEmpty()) {
      return new int[0];
    }
    var bounds = new int[items.size() + 1];
    bounds[items.size()] = reached.getLast().length() - 1;
    for (int i = items.size() - 1; i >= 0; i--) {
      Regex item = items.get(i);
      int end = bounds[i + 1];
      bounds[i] =
          reached.get(i).stream()
              .filter(start -> ends(item, only(start)).get(end))
              .findFirst()
              .orElseThrow();
    }
    return bounds;
  }

  private static BitSet only(int offset) {
    var set = new BitSet();
    set.set(offset);
    return set;
  }

  /** Where a node can end if it starts at one of some offsets. */
  private BitSet ends(Regex node, BitSet starts) {
    var ends = new BitSet();
    switch (node) {
      case Regex.Text(String words, Folding folding) ->
          starts.stream()
              .filter(
                  at -> text.regionMatches(folding != Folding.NONE, at, words, 0, words.length()))
              .forEach(at -> ends.set(at + words.length()));
      case Regex.Chars(CharClass members) ->
          starts.stream()
              .filter(at -> at < text.length() && members.contains(text.codePointAt(at)))
              .forEach(at -> ends.set(text.offsetByCodePoints(at, 1)));
      case Regex.Group group -> {
        Argument argument = arguments.get(oldGroups.indexOf(group));
        if (argument.value() != null && starts.get(argument.start())) {
          ends.set(argument.start() + argument.value().length());
        }
      }
      case Regex.Sequence _, Regex.Atomic _ -> {
        BitSet reached = starts;
        for (Regex part : node.parts()) {
          reached = ends(part, reached);
        }
        ends.or(reached);
      }
      case Regex.Choice(List<Regex> options) ->
          options.forEach(option -> ends.or(ends(option, starts)));
      case Regex.Repeat repeat -> {
        BitSet reached = starts;
        int most = Math.min(repeat.max(), text.length() + 1);
        for (int times = 0; times <= most && !reached.isEmpty(); times++) {
          if (times >= repeat.min()) {
            ends.or(reached);
          }
          reached = ends(repeat.body(), reached);
        }
      }
      case Regex.Anchor anchor -> {
        int edge = anchor.atStart() ? 0 : text.length();
        ends.set(edge, starts.get(edge));
      }
      default -> ends.or(starts);
    }
    return ends;
  }
}
