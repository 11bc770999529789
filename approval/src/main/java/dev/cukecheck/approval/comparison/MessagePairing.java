package dev.cukecheck.approval.comparison;

import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/**
 * A one-to-one match between the messages of two streams, and so between their ids. Messages are
 * matched by what they are about, so that one fault does not shift all that follows. Whatever is
 * matched is then compared in full: a poor match could reject a stream, but never approve one.
 */
public final class MessagePairing {
  /** Types that others refer to, each after those that it refers to itself. */
  private static final List<String> BEFORE_DEFINITIONS =
      List.of("gherkinDocument", "pickle", "testCase");

  private static final List<String> AFTER_DEFINITIONS =
      List.of("testRunHookStarted", "testCaseStarted");

  /** Types of which a surplus one and a missing one are better shown as one that changed. */
  private static final List<String> COMPARABLE_LEFTOVERS =
      List.of("source", "gherkinDocument", "pickle");

  private static final List<String> SUBJECT_FIELDS =
      List.of(
          "astNodeIds",
          "pickleId",
          "pickleStepId",
          "hookId",
          "testCaseId",
          "testCaseStartedId",
          "testStepId",
          "testRunHookStartedId");

  private static final List<String> FILE_AND_SUBJECT_FIELDS =
      Stream.concat(Stream.of("uri", "source"), SUBJECT_FIELDS.stream()).toList();

  private final WorkingStream actual;
  private final WorkingStream expected;

  private final IdPairs expectedIds;
  private boolean idSpellingCounts = true;

  public MessagePairing(WorkingStream actual, WorkingStream expected) {
    this.actual = actual;
    this.expected = expected;
    expectedIds = new IdPairs(actual.texts(), expected.texts());

    if (actual.ofType("gherkinDocument").isEmpty()
        && expected.ofType("gherkinDocument").isEmpty()) {
      pairUndeclaredNodes();
    }
    BEFORE_DEFINITIONS.forEach(this::pairBySubject);
    pairDefinitions();
    var rest = new LinkedHashSet<>(AFTER_DEFINITIONS);
    actual.messages().forEach(message -> rest.add(message.type()));
    BEFORE_DEFINITIONS.forEach(rest::remove);
    Message.DEFINITIONS.forEach(rest::remove);
    rest.forEach(this::pairBySubject);
  }

  public WorkingStream actual() {
    return actual;
  }

  public WorkingStream expected() {
    return expected;
  }

  /** The message of the other stream that corresponds to this one. */
  public Optional<Message> counterpart(Message message) {
    return Optional.ofNullable(message.counterpart);
  }

  /** From now on two ids are the same when they name corresponding things. */
  public void forgiveIdSpelling() {
    idSpellingCounts = false;
  }

  /** The id of the expected stream that one of the actual stream stands for. */
  public Optional<String> expectedId(String actualId) {
    return Optional.ofNullable(idSpellingCounts ? actualId : expectedIds.get(actualId));
  }

  private void pairBySubject(String type) {
    List<Message> ours = actual.ofType(type);
    List<Message> theirs = expected.ofType(type);
    pair(
        ours,
        message ->
            subject(
                message, id -> requireNonNullElseGet(expectedIds.get(id), () -> "unmatched " + id)),
        theirs,
        message -> subject(message, id -> id));
    if (COMPARABLE_LEFTOVERS.contains(type)) {
      pair(ours, Message::type, theirs, Message::type);
    }
  }

  private static List<String> subject(Message message, UnaryOperator<String> expectedId) {
    var subject = new ArrayList<String>();
    JsonNode body = message.partOfBody(FILE_AND_SUBJECT_FIELDS);
    JsonNode inFile = message.is("parseError") ? body.path("source") : body;
    subject.add(inFile.path("uri").asString(""));
    for (String field : SUBJECT_FIELDS) {
      for (String id : IdDescriptions.idsIn(body.path(field))) {
        subject.add(expectedId.apply(id));
      }
    }
    return subject;
  }

  /** Where a parser wrote pickles alone, nodes correspond by where they are first referred to. */
  private void pairUndeclaredNodes() {
    Iterator<String> theirs = nodeIds(expected).iterator();
    for (String ours : nodeIds(actual)) {
      if (theirs.hasNext()) {
        expectedIds.put(ours, theirs.next());
      }
    }
  }

  private static List<String> nodeIds(WorkingStream stream) {
    return stream.ofType("pickle").stream()
        .map(Message::original)
        .sorted(Comparator.comparing(pickle -> pickle.path("uri").asString("")))
        .flatMap(
            pickle ->
                Stream.of(
                    List.of(pickle.path("astNodeIds")),
                    pickle.path("steps").findValues("astNodeIds"),
                    pickle.findValues("astNodeId")))
        .flatMap(List::stream)
        .flatMap(reference -> IdDescriptions.idsIn(reference).stream())
        .distinct()
        .toList();
  }

  private void pairDefinitions() {
    List<Message> theirCases =
        expected.ofType("testCase").stream().filter(each -> each.counterpart != null).toList();
    List<Message> ourCases =
        theirCases.stream().flatMap(each -> counterpart(each).stream()).toList();
    var ourUses = new FirstUses(actual, ourCases);
    var theirUses = new FirstUses(expected, theirCases);
    for (String type : Message.DEFINITIONS) {
      pairLookalikes(type);
      List<Message> ours = ourUses.sorted(actual.ofType(type));
      List<Message> theirs = theirUses.sorted(expected.ofType(type));
      pair(ours, Message::content, theirs, Message::content);
      pair(ours, Message::type, theirs, Message::type);
    }
  }

  private void pairLookalikes(String type) {
    Map<JsonNode, List<Message>> theirGroups =
        expected.ofType(type).stream().collect(groupingBy(Message::content));
    actual.ofType(type).stream()
        .collect(groupingBy(Message::content))
        .forEach(
            (content, ours) -> {
              List<Message> theirs = theirGroups.getOrDefault(content, List.of());
              EqualDefinitions.key(ours, theirs).ifPresent(key -> pair(ours, key, theirs, key));
            });
  }

  /** Pairs messages that are still single and have equal keys, in the order given. */
  private void pair(
      List<Message> ours,
      Function<Message, ?> ourKey,
      List<Message> theirs,
      Function<Message, ?> theirKey) {
    var waiting = new HashMap<Object, Queue<Message>>();
    Iterator<Message> ahead = theirs.iterator();
    for (Message message : ours) {
      if (message.counterpart != null) {
        continue;
      }
      Object key = ourKey.apply(message);
      // Reading ahead no further than needed keeps few waiting where the streams agree in order.
      Queue<Message> candidates = waiting.get(key);
      while (candidates == null && ahead.hasNext()) {
        Message next = ahead.next();
        if (next.counterpart == null) {
          waiting.computeIfAbsent(theirKey.apply(next), _ -> new ArrayDeque<>(1)).add(next);
          candidates = waiting.get(key);
        }
      }
      if (candidates != null) {
        join(message, candidates.remove());
        if (candidates.isEmpty()) {
          waiting.remove(key);
        }
      }
    }
  }

  private void join(Message ours, Message theirs) {
    ours.counterpart = theirs;
    theirs.counterpart = ours;
    if (ours.mayHave("id")) {
      pairIds("", ours.original(), theirs.original());
    }
  }

  private void pairIds(String field, JsonNode ours, JsonNode theirs) {
    if (ours.isArray()) {
      ItemPair.of(field, ours, theirs)
          .forEach(each -> pairIds(field, each.actual(), each.expected()));
      return;
    }
    if (ours.path("id") instanceof StringNode ourId
        && theirs.path("id") instanceof StringNode theirId) {
      expectedIds.put(ourId.stringValue(), theirId.stringValue());
    }
    ours.forEachEntry(
        (name, value) -> {
          if (value.isContainer()) {
            pairIds(name, value, theirs.path(name));
          }
        });
  }
}
