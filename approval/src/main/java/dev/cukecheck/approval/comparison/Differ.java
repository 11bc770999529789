package dev.cukecheck.approval.comparison;

import dev.cukecheck.approval.comparison.StreamDifference.Kind;
import dev.cukecheck.approval.comparison.StreamDifference.Side;
import dev.cukecheck.diagnostics.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Lists the differences between two paired streams. */
public final class Differ {
  private static final Side NO_ENVELOPE = new Side(null, null);

  private final MessagePairing pairing;
  private final IdDescriptions actualIds;
  private final IdDescriptions expectedIds;
  private final List<StreamDifference> differences = new ArrayList<>();

  /** Of the expected messages that equal their counterparts, which no allowance can undo. */
  private final BitSet matchedLines = new BitSet();

  public Differ(MessagePairing pairing) {
    this.pairing = pairing;
    actualIds = new IdDescriptions(pairing.actual());
    expectedIds = new IdDescriptions(pairing.expected());
  }

  /**
   * In the order of the expected stream; then what is unexpected; then what is out of order. It may
   * be asked again after a further allowance, and then looks only at what differed.
   */
  public List<StreamDifference> differences() {
    differences.clear();
    compareWithExpected();
    findUnexpected();
    compareOrder();
    return List.copyOf(differences);
  }

  private void compareWithExpected() {
    var reported = new HashSet<String>();
    for (Message expected : pairing.expected().messages()) {
      Optional<Message> actual = pairing.counterpart(expected);
      if (actual.isPresent()) {
        if (!matchedLines.get(expected.line()) && new Pair(actual.get(), expected).matches()) {
          matchedLines.set(expected.line());
        }
      } else if (isFirstOfItsLoss(expected, reported)) {
        add(
            Kind.MISSING,
            root(expected),
            expectedIds.subjectOf(expected),
            NO_ENVELOPE,
            whole(expected));
      }
    }
  }

  private void findUnexpected() {
    var reported = new HashSet<String>();
    for (Message actual : pairing.actual().messages()) {
      if (pairing.counterpart(actual).isEmpty() && isFirstOfItsLoss(actual, reported)) {
        add(Kind.UNEXPECTED, root(actual), actualIds.subjectOf(actual), whole(actual), NO_ENVELOPE);
      }
    }
  }

  /** An attempt that is missing or surplus is one difference, not one for each of its steps. */
  private static boolean isFirstOfItsLoss(Message single, Set<String> reported) {
    JsonNode original = single.original();
    if (original.has("id")) {
      reported.add(single.written("id"));
    }
    return Stream.of("pickleId", "testCaseId", "testCaseStartedId", "testRunHookStartedId")
        .filter(original::has)
        .noneMatch(owner -> reported.contains(single.written(owner)));
  }

  /** Reports the first inversion in each lane. */
  private void compareOrder() {
    var latest = new HashMap<String, Message>();
    var broken = new HashSet<String>();
    for (Message actual : pairing.actual().messages()) {
      Message expected = pairing.counterpart(actual).orElse(null);
      if (expected == null) {
        continue;
      }
      for (String lane : actual.lanes()) {
        Message before = latest.put(lane, actual);
        Message expectedBefore = before == null ? null : before.counterpart;
        if (before != null
            && expectedBefore != null
            && expectedBefore.line() > expected.line()
            && broken.add(lane)) {
          add(
              Kind.OUT_OF_ORDER,
              root(actual),
              expectedIds.subjectOf(expected),
              relativeTo(actual, "after", before),
              relativeTo(expected, "before", expectedBefore));
        }
      }
    }
  }

  private static Side relativeTo(Message message, String relation, Message other) {
    return new Side(
        message.line(), "%s the %s on line %s".formatted(relation, other.type(), other.line()));
  }

  private static Side whole(Message message) {
    return new Side(message.line(), Excerpts.of(message.body()));
  }

  private static String root(Message message) {
    return "$." + message.type();
  }

  private void add(Kind kind, String path, String subject, Side actual, Side expected) {
    differences.add(
        new StreamDifference(
            kind, path, Words.shorten(subject, Excerpts.SHOWN), actual, expected, null));
  }

  /** Two corresponding messages. */
  private final class Pair {
    private final Message actual;
    private final Message expected;

    /** Of the values that are being compared. */
    private final StringBuilder path;

    Pair(Message actual, Message expected) {
      path = new StringBuilder(root(expected));
      this.actual = actual;
      this.expected = expected;
    }

    /** Reports what differs. */
    boolean matches() {
      int before = differences.size();
      compare("", actual.body(), expected.body());
      return differences.size() == before;
    }

    private void compare(String field, JsonNode ours, JsonNode theirs) {
      if (ours.isObject() && theirs.isObject()) {
        theirs.forEachEntry((name, value) -> compareMember(name, ours.path(name), value));
        ours.forEachEntry(
            (name, value) -> {
              if (!theirs.has(name)) {
                compareMember(name, value, MissingNode.getInstance());
              }
            });
      } else if (ours.isArray() && theirs.isArray()) {
        int length = path.length();
        for (ItemPair items : ItemPair.of(field, ours, theirs)) {
          path.append('[').append(items.index()).append(']');
          compare(field, items.actual(), items.expected());
          path.setLength(length);
        }
      } else if (!same(field, ours, theirs)) {
        report(field, ours, theirs);
      }
    }

    private void compareMember(String name, JsonNode ours, JsonNode theirs) {
      int length = path.length();
      path.append('.').append(name);
      compare(name, ours, theirs);
      path.setLength(length);
    }

    private boolean same(String field, JsonNode ours, JsonNode theirs) {
      if (ours.isString() && theirs.isString() && IdDescriptions.holdsIds(field)) {
        return pairing.expectedId(ours.asString()).equals(Optional.of(theirs.asString()));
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

    private void report(String field, JsonNode ours, JsonNode theirs) {
      Kind kind =
          ours.isMissingNode()
              ? Kind.MISSING
              : theirs.isMissingNode() ? Kind.UNEXPECTED : Kind.CHANGED;
      boolean ids = IdDescriptions.holdsIds(field);
      add(
          kind,
          path.toString(),
          expectedIds.subjectOf(expected),
          new Side(
              actual.line(),
              ids && ours.isString() ? actualIds.describe(ours) : Excerpts.beside(ours, theirs)),
          new Side(
              expected.line(),
              ids && theirs.isString()
                  ? expectedIds.describe(theirs)
                  : Excerpts.beside(theirs, ours)));
    }
  }
}
