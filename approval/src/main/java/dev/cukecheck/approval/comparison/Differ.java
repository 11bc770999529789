package dev.cukecheck.approval.comparison;

import static java.util.Objects.requireNonNull;

import dev.cukecheck.approval.comparison.BodyComparison.Departure;
import dev.cukecheck.approval.comparison.StreamDifference.Kind;
import dev.cukecheck.approval.comparison.StreamDifference.Side;
import dev.cukecheck.diagnostics.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Lists the differences between two paired streams. */
public final class Differ {
  private static final Side NO_ENVELOPE = new Side(null, null);

  /** How many messages are compared at a time, on all cores. */
  private static final int BATCH = 1_000;

  /** The differences of two messages, which hold until either is edited again. */
  private record Compared(
      Consumer<ObjectNode> actualEdits,
      Consumer<ObjectNode> expectedEdits,
      List<StreamDifference> differences) {}

  private final MessagePairing pairing;
  private final IdDescriptions actualIds;
  private final IdDescriptions expectedIds;
  private final Map<String, String> texts = new HashMap<>();
  private final List<StreamDifference> differences = new ArrayList<>();

  /** By the line of the expected message. */
  private final Map<Integer, Compared> differing = new HashMap<>();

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
    pairing.expected().messages().stream()
        .filter(this::needsComparing)
        .gather(Gatherers.windowFixed(BATCH))
        .forEach(this::compareBodies);
    compareWithExpected();
    findUnexpected();
    compareOrder();
    return List.copyOf(differences);
  }

  private boolean needsComparing(Message expected) {
    Message actual = expected.counterpart;
    if (actual == null || matchedLines.get(expected.line())) {
      return false;
    }
    Compared last = differing.get(expected.line());
    return last == null
        || !last.actualEdits().equals(actual.edits)
        || !last.expectedEdits().equals(expected.edits);
  }

  private void compareBodies(List<Message> batch) {
    List<List<Departure>> found =
        (batch.size() < BATCH ? batch.stream() : batch.parallelStream())
            .map(
                expected ->
                    BodyComparison.departures(
                        requireNonNull(expected.counterpart), expected, pairing))
            .toList();
    for (int i = 0; i < batch.size(); i++) {
      Message expected = batch.get(i);
      if (found.get(i).isEmpty()) {
        matchedLines.set(expected.line());
        differing.remove(expected.line());
      } else {
        differing.put(
            expected.line(),
            describe(requireNonNull(expected.counterpart), expected, found.get(i)));
      }
    }
  }

  private Compared describe(Message actual, Message expected, List<Departure> departures) {
    String subject = Words.shorten(expectedIds.subjectOf(expected), Excerpts.SHOWN);
    var described = new ArrayList<StreamDifference>();
    // Streams may differ in a million places, so differences share what they can.
    Integer ourLine = actual.line();
    Integer theirLine = expected.line();
    for (Departure each : departures) {
      boolean ids = IdDescriptions.holdsIds(each.field());
      String ours =
          ids && each.actual().isString()
              ? actualIds.describe(each.actual())
              : Excerpts.beside(each.actual(), each.expected());
      String theirs =
          ids && each.expected().isString()
              ? expectedIds.describe(each.expected())
              : Excerpts.beside(each.expected(), each.actual());
      described.add(
          new StreamDifference(
              each.kind(),
              shared(root(expected) + each.path()),
              shared(subject),
              new Side(ourLine, ours == null ? null : shared(ours)),
              new Side(theirLine, theirs == null ? null : shared(theirs)),
              null));
    }
    return new Compared(actual.edits, expected.edits, List.copyOf(described));
  }

  private String shared(String text) {
    return texts.computeIfAbsent(text, _ -> text);
  }

  private void compareWithExpected() {
    var reported = new HashSet<String>();
    for (Message expected : pairing.expected().messages()) {
      if (expected.counterpart != null) {
        Compared compared = differing.get(expected.line());
        if (compared != null) {
          differences.addAll(compared.differences());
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
}
