package dev.cukecheck.approval.comparison;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/**
 * Tells apart definitions that look alike once their source references are forgiven, so that two
 * hooks which have changed places in a run are noticed.
 */
final class EqualDefinitions {
  private EqualDefinitions() {}

  /** What to pair both groups by, in the order of their streams; empty if nothing is sure. */
  static Optional<Function<Message, ?>> key(List<Message> ours, List<Message> theirs) {
    if (ours.size() != theirs.size()) {
      return Optional.empty();
    }
    Set<JsonNode> declarations = declarations(ours);
    if (declarations.size() == ours.size() && declarations.equals(declarations(theirs))) {
      return Optional.of(Message::writtenContent);
    }
    return areHooksAsDeclared(ours) && areHooksAsDeclared(theirs)
        ? Optional.of(Message::type)
        : Optional.empty();
  }

  private static Set<JsonNode> declarations(List<Message> definitions) {
    return definitions.stream().map(Message::writtenContent).collect(toSet());
  }

  /** Lines and the order of publication are each forgiven, so only both together show an order. */
  private static boolean areHooksAsDeclared(List<Message> definitions) {
    List<JsonNode> places =
        definitions.stream().map(each -> each.original().path("sourceReference")).toList();
    return definitions.getFirst().is("hook")
        && IntStream.range(1, places.size())
            .allMatch(i -> precedes(places.get(i - 1), places.get(i)));
  }

  private static boolean precedes(JsonNode earlier, JsonNode later) {
    return earlier.path("uri").equals(later.path("uri"))
        && earlier.at("/location/line").asInt(Integer.MAX_VALUE)
            < later.at("/location/line").asInt(0);
  }
}
