package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.Message;
import dev.cukecheck.approval.comparison.MessagePairing;
import dev.cukecheck.approval.comparison.WorkingStream;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/** The order in which definitions are published, and in which an ambiguous step lists them. */
final class DefinitionOrder implements Allowance {
  private static final String IDS = "stepDefinitionIds";

  @Override
  public String name() {
    return "definition-order";
  }

  @Override
  public void normalize(WorkingStream stream) {
    stream.messages().stream().filter(Message::isDefinition).forEach(Message::forgiveOrder);
  }

  @Override
  public void reconcile(MessagePairing pairing) {
    for (Message testCase : pairing.actual().ofType("testCase")) {
      if (listsSeveral(testCase)) {
        pairing
            .counterpart(testCase)
            .ifPresent(expected -> listAsExpected(testCase, expected, pairing));
      }
    }
  }

  private static boolean listsSeveral(Message testCase) {
    return testCase
        .original()
        .path("testSteps")
        .valueStream()
        .anyMatch(step -> step.path(IDS).size() > 1);
  }

  /** Each definition takes its match arguments along. */
  private static void listAsExpected(Message testCase, Message expected, MessagePairing pairing) {
    JsonNode steps = testCase.body().path("testSteps");
    JsonNode expectedSteps = expected.body().path("testSteps");
    List<List<Integer>> orders =
        IntStream.range(0, steps.size())
            .mapToObj(i -> order(steps.path(i).path(IDS), expectedSteps.path(i).path(IDS), pairing))
            .toList();
    testCase.edit(
        body -> {
          for (int i = 0; i < orders.size(); i++) {
            JsonNode step = body.path("testSteps").path(i);
            rearrange(step.path(IDS), orders.get(i));
            rearrange(step.path("stepMatchArgumentsLists"), orders.get(i));
          }
        });
  }

  private static List<Integer> order(JsonNode ids, JsonNode expectedIds, MessagePairing pairing) {
    var places = new HashMap<String, Integer>();
    int index = 0;
    for (JsonNode id : expectedIds) {
      places.putIfAbsent(id.asString(""), index++);
    }
    ToIntFunction<Integer> expectedPlace =
        i ->
            pairing.expectedId(ids.path(i).asString("")).map(places::get).orElse(Integer.MAX_VALUE);
    return IntStream.range(0, ids.size())
        .boxed()
        .sorted(Comparator.comparingInt(expectedPlace))
        .toList();
  }

  private static void rearrange(JsonNode list, List<Integer> order) {
    if (list instanceof ArrayNode array && array.size() == order.size()) {
      List<JsonNode> items = order.stream().map(index -> array.path(index)).toList();
      array.removeAll().addAll(items);
    }
  }
}
