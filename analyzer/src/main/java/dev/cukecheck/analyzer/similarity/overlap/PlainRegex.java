package dev.cukecheck.analyzer.similarity.overlap;

import dev.cukecheck.analyzer.pattern.regex.Regex;
import dev.cukecheck.analyzer.pattern.regex.RequiredLiterals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A search restated as a whole match, with only texts, classes, sequences, choices and repeats. */
public final class PlainRegex {
  private final Map<Integer, Regex> groups = new HashMap<>();
  private final Regex anchored;
  private boolean exact = true;

  public PlainRegex(Regex search) {
    anchored = simplify(search);
  }

  /** The part that the regex spells out. */
  Regex core() {
    return withoutAnchors(anchored);
  }

  /** The core, with any text on each side that is not anchored. */
  Regex whole() {
    return withoutAnchors(padded());
  }

  /** The text with which every match starts, in folded case. */
  public String opening() {
    return edge(items(whole()), false);
  }

  /** The text with which every match ends, in folded case. */
  public String closing() {
    return edge(items(whole()).reversed(), true);
  }

  private static String edge(List<Regex> items, boolean backwards) {
    var edge = new StringBuilder();
    for (Regex item : items) {
      if (!(item instanceof Regex.Text text)) {
        break;
      }
      edge.insert(backwards ? 0 : edge.length(), text.text());
    }
    return RequiredLiterals.fold(edge.toString());
  }

  /** False if something that is not regular was left out, so that this accepts too much. */
  boolean isExact() {
    return exact && !padded().anyMatch(Regex.Anchor.class::isInstance);
  }

  private Regex padded() {
    return pad(pad(anchored, true, Regex.Repeat.ANYTHING), false, Regex.Repeat.ANYTHING);
  }

  private Regex simplify(Regex node) {
    return switch (node) {
      case Regex.Group(int number, Regex body) -> {
        Regex plain = simplify(body);
        if (!body.anyMatch(Regex.Backreference.class::isInstance)) {
          groups.put(number, plain);
        }
        yield plain;
      }
      case Regex.Backreference reference ->
          inexactly(groups.getOrDefault(reference.number(), Regex.Repeat.ANYTHING));
      case Regex.Atomic(Regex body) -> inexactly(simplify(body));
      case Regex.Look _, Regex.WordBoundary _ -> inexactly(Regex.Sequence.EMPTY);
      case Regex.Opaque _ -> inexactly(Regex.Repeat.ANYTHING);
      default -> mapParts(node, this::simplify);
    };
  }

  private Regex inexactly(Regex wider) {
    exact = false;
    return wider;
  }

  /** Takes the anchors off one end, or else adds the padding there. */
  private static Regex pad(Regex node, boolean atStart, Regex padding) {
    if (node instanceof Regex.Choice && node.anyMatch(Regex.Anchor.class::isInstance)) {
      return mapParts(node, option -> pad(option, atStart, padding));
    }
    var items = new ArrayList<>(items(node));
    List<Regex> fromEnd = atStart ? items : items.reversed();
    if (!items.isEmpty()
        && fromEnd.getFirst() instanceof Regex.Anchor anchor
        && anchor.atStart() == atStart) {
      fromEnd.removeFirst();
      return pad(sequence(items), atStart, Regex.Sequence.EMPTY);
    }
    boolean endsInChoice = items.size() > 1 && fromEnd.getFirst() instanceof Regex.Choice;
    fromEnd.addFirst(endsInChoice ? pad(fromEnd.removeFirst(), atStart, padding) : padding);
    return sequence(items);
  }

  private static Regex withoutAnchors(Regex node) {
    return node instanceof Regex.Anchor
        ? Regex.Sequence.EMPTY
        : mapParts(node, PlainRegex::withoutAnchors);
  }

  static Regex mapParts(Regex node, UnaryOperator<Regex> change) {
    if (node.parts().isEmpty()) {
      return node;
    }
    var parts = new ArrayList<>(node.parts());
    parts.replaceAll(change);
    return switch (node) {
      case Regex.Sequence _ -> sequence(parts);
      case Regex.Choice _ -> new Regex.Choice(parts);
      case Regex.Repeat repeat ->
          new Regex.Repeat(parts.getFirst(), repeat.min(), repeat.max(), true);
      default -> node;
    };
  }

  /** A sequence's items, or else the node alone. */
  static List<Regex> items(Regex node) {
    return node instanceof Regex.Sequence(List<Regex> items) ? items : List.of(node);
  }

  private static Regex sequence(List<Regex> parts) {
    var flat = new ArrayList<Regex>(parts.size());
    parts.forEach(part -> flat.addAll(items(part)));
    return flat.size() == 1 ? flat.getFirst() : new Regex.Sequence(flat);
  }
}
