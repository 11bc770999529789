package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.Message;
import dev.cukecheck.approval.comparison.MessagePairing;
import dev.cukecheck.approval.comparison.WorkingStream;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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
    stream.messages().stream().filter(Message::isDefinition).forEach(Message::moveToLanes);
  }

  @Override
  public void reconcile(MessagePairing pairing) {
    for (Message testCase : pairing.actual().ofType("testCase")) {
      JsonNode steps = testCase.body().path("testSteps");
      Optional<JsonNode> expected =
          pairing.counterpart(testCase).map(each -> each.body().path("testSteps"));
      for (int i = 0; expected.isPresent() && i < steps.size(); i++) {
        listAsExpected(steps.path(i), expected.get().path(i).path(IDS), pairing);
      }
    }
  }

  /** Each definition takes its match arguments along. */
  private static void listAsExpected(JsonNode step, JsonNode expectedIds, MessagePairing pairing) {
    JsonNode ids = step.path(IDS);
    ToIntFunction<Integer> expectedPlace =
        index ->
            (int)
                expectedIds
                    .valueStream()
                    .takeWhile(id -> !pairing.sameId(ids.path(index).asString(""), id.asString("")))
                    .count();
    List<Integer> order =
        IntStream.range(0, ids.size())
            .boxed()
            .sorted(Comparator.comparingInt(expectedPlace))
            .toList();
    rearrange(ids, order);
    rearrange(step.path("stepMatchArgumentsLists"), order);
  }

  private static void rearrange(JsonNode list, List<Integer> order) {
    if (list instanceof ArrayNode array && array.size() == order.size()) {
      List<JsonNode> items = order.stream().map(index -> array.path(index)).toList();
      array.removeAll().addAll(items);
    }
  }
}
