package dev.cukecheck.approval.allowance;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.cukecheck.approval.comparison.Message;
import dev.cukecheck.approval.comparison.WorkingStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Which worker ran what, and what every worker of a parallel run repeats. */
final class Workers implements Allowance {
  private static final String WORKER = "workerId";

  @Override
  public String name() {
    return "workers";
  }

  @Override
  public void normalize(WorkingStream actual, WorkingStream expected) {
    long ourWorkers = removeWorkers(actual);
    long theirWorkers = removeWorkers(expected);
    // What a serial run has just as often is repeated for another reason than the workers.
    Set<JsonNode> asInSerialRun =
        (ourWorkers > 1) == (theirWorkers > 1) ? Set.of() : equallyOften(actual, expected);
    merge(actual, ourWorkers, asInSerialRun);
    merge(expected, theirWorkers, asInSerialRun);
  }

  /** Gives the number of workers that there were. */
  private static long removeWorkers(WorkingStream stream) {
    var workers = new HashSet<JsonNode>();
    stream.forEachValue(WORKER, workers::add);
    stream.removeField(WORKER);
    return workers.size();
  }

  private static Set<JsonNode> equallyOften(WorkingStream actual, WorkingStream expected) {
    Map<JsonNode, Long> ours =
        definitions(actual).collect(groupingBy(Message::content, counting()));
    ours.entrySet()
        .retainAll(
            definitions(expected).collect(groupingBy(Message::content, counting())).entrySet());
    return ours.keySet();
  }

  private static Stream<Message> definitions(WorkingStream stream) {
    return stream.messages().stream().filter(Message::isDefinition);
  }

  private static void merge(WorkingStream stream, long workers, Set<JsonNode> kept) {
    if (workers > 1) {
      mergeDefinitions(stream, workers, kept);
      mergeRunHooks(stream);
    }
  }

  /** Cucumber-JVM publishes the glue once for each thread. */
  private static void mergeDefinitions(WorkingStream stream, long workers, Set<JsonNode> kept) {
    Map<String, Set<String>> users = workersByDefinition(stream);
    var firstIds = new HashMap<String, String>();
    var repeats = new HashSet<Message>();
    for (List<Message> copies :
        definitions(stream)
            .filter(each -> !kept.contains(each.content()))
            .collect(groupingBy(Message::writtenContent))
            .values()) {
      List<String> uses =
          copies.stream()
              .flatMap(each -> users.getOrDefault(each.written("id"), Set.of()).stream())
              .toList();
      boolean oneCopyPerWorker = copies.size() <= workers && Set.copyOf(uses).size() == uses.size();
      if (oneCopyPerWorker) {
        copies.forEach(copy -> firstIds.put(copy.written("id"), copies.getFirst().written("id")));
        repeats.addAll(copies.subList(1, copies.size()));
      }
    }
    stream.remove(repeats::contains);
    UnaryOperator<String> first = id -> firstIds.getOrDefault(id, id);
    stream.rewriteField("hookId", first);
    stream.editObjectsWith(
        "stepDefinitionIds",
        step -> {
          List<String> ids =
              step.path("stepDefinitionIds").valueStream().map(id -> id.asString("")).toList();
          ArrayNode merged = step.putArray("stepDefinitionIds");
          ids.forEach(id -> merged.add(first.apply(id)));
        });
  }

  private static Map<String, Set<String>> workersByDefinition(WorkingStream stream) {
    var workerOfCase = new HashMap<String, String>();
    stream
        .ofType("testCaseStarted")
        .forEach(each -> workerOfCase.put(each.written("testCaseId"), each.written(WORKER)));
    var users = new HashMap<String, Set<String>>();
    BiConsumer<JsonNode, String> use =
        (id, worker) -> users.computeIfAbsent(id.asString(""), _ -> new HashSet<>()).add(worker);
    for (Message user : stream.ofType("testCase", "testRunHookStarted")) {
      String worker = workerOfCase.getOrDefault(user.written("id"), user.written(WORKER));
      user.original().findValues("hookId").forEach(id -> use.accept(id, worker));
      user.original()
          .findValues("stepDefinitionIds")
          .forEach(ids -> ids.forEach(id -> use.accept(id, worker)));
    }
    return users;
  }

  /** Cucumber-js runs the run hooks on each worker. Workers that did just the same count once. */
  private static void mergeRunHooks(WorkingStream stream) {
    var workerOfHook = new HashMap<String, String>();
    var byWorker = new LinkedHashMap<String, List<Message>>();
    for (Message message : stream.messages()) {
      boolean starts = message.is("testRunHookStarted");
      if (starts && message.original().has(WORKER)) {
        workerOfHook.put(message.written("id"), message.written(WORKER));
      }
      String worker = workerOfHook.get(message.written(starts ? "id" : "testRunHookStartedId"));
      if (worker != null) {
        byWorker.computeIfAbsent(worker, _ -> new ArrayList<>()).add(message);
      }
    }
    var seen = new HashSet<List<ObjectNode>>();
    var repeats = new HashSet<Message>();
    for (List<Message> messages : byWorker.values()) {
      if (!seen.add(messages.stream().map(Workers::withoutOwnIds).toList())) {
        repeats.addAll(messages);
      }
    }
    stream.remove(repeats::contains);
  }

  private static ObjectNode withoutOwnIds(Message message) {
    return message.body().remove(List.of("id", "testRunHookStartedId"));
  }
}
