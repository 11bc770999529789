package dev.cukecheck.approval.comparison;

import dev.cukecheck.approval.comparison.StreamDifference.Kind;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** Finds the values in which two corresponding messages differ. It may run on any thread. */
final class BodyComparison {
  /** Two values at one path, of which either may be missing. */
  record Departure(String path, String field, JsonNode actual, JsonNode expected) {
    Kind kind() {
      return actual.isMissingNode()
          ? Kind.MISSING
          : expected.isMissingNode() ? Kind.UNEXPECTED : Kind.CHANGED;
    }
  }

  private final MessagePairing pairing;
  private final List<Departure> departures = new ArrayList<>();

  private BodyComparison(MessagePairing pairing) {
    this.pairing = pairing;
  }

  /** The paths start inside the message. */
  static List<Departure> departures(Message actual, Message expected, MessagePairing pairing) {
    var comparison = new BodyComparison(pairing);
    comparison.compare("", actual.body(), expected.body());
    return comparison.departures;
  }

  private void compare(String field, JsonNode ours, JsonNode theirs) {
    if (ours instanceof ObjectNode && theirs instanceof ObjectNode) {
      theirs.forEachEntry((name, value) -> compareMember(name, ours.path(name), value));
      ours.forEachEntry(
          (name, value) -> {
            if (theirs.get(name) == null) {
              compareMember(name, value, MissingNode.getInstance());
            }
          });
    } else if (ours instanceof ArrayNode && theirs instanceof ArrayNode) {
      for (ItemPair items : ItemPair.of(field, ours, theirs)) {
        int first = departures.size();
        compare(field, items.actual(), items.expected());
        if (departures.size() > first) {
          prefix(first, "[" + items.index() + "]");
        }
      }
    } else if (!same(field, ours, theirs)) {
      departures.add(new Departure("", field, ours, theirs));
    }
  }

  private void compareMember(String name, JsonNode ours, JsonNode theirs) {
    int first = departures.size();
    compare(name, ours, theirs);
    if (departures.size() > first) {
      prefix(first, "." + name);
    }
  }

  /** Paths are spelled on the way back, so that values which agree cost none. */
  private void prefix(int first, String step) {
    departures
        .subList(first, departures.size())
        .replaceAll(
            each ->
                new Departure(step + each.path(), each.field(), each.actual(), each.expected()));
  }

  private boolean same(String field, JsonNode ours, JsonNode theirs) {
    if (ours instanceof StringNode ourText && theirs instanceof StringNode theirText) {
      String text = ourText.stringValue();
      return theirText
          .stringValue()
          .equals(IdDescriptions.holdsIds(field) ? pairing.expectedId(text).orElse(null) : text);
    }
    if (ours.equals(theirs)) {
      return true;
    }
    if (ours.isIntegralNumber() && theirs.isIntegralNumber()) {
      return ours.bigIntegerValue().equals(theirs.bigIntegerValue());
    }
    if (ours.isNumber() && theirs.isNumber()) {
      return ours.numberValue().doubleValue() == theirs.numberValue().doubleValue();
    }
    // Older protocol versions require a group's `children`; newer ones leave out an empty list.
    return field.equals("children")
        && (ours.isArray() || theirs.isArray())
        && ours.isEmpty()
        && theirs.isEmpty();
  }
}
