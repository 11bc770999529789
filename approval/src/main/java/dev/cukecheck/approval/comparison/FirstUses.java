package dev.cukecheck.approval.comparison;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Tells definitions that look alike apart by where a run first uses each. */
final class FirstUses {
  private final Map<String, Integer> ranks = new HashMap<>();

  /** The test cases of both streams must come in corresponding order. */
  FirstUses(WorkingStream stream, List<Message> testCases) {
    stream.ofType("testRunHookStarted").forEach(started -> use(started.body().path("hookId")));
    for (Message testCase : testCases) {
      for (JsonNode step : testCase.body().path("testSteps")) {
        use(step.path("hookId"));
        use(step.path("stepDefinitionIds"));
      }
    }
  }

  /** The definitions by first use, the unused ones last. */
  List<Message> sorted(List<Message> definitions) {
    return definitions.stream()
        .map(each -> Map.entry(ranks.getOrDefault(each.written("id"), Integer.MAX_VALUE), each))
        .sorted(Map.Entry.comparingByKey())
        .map(Map.Entry::getValue)
        .toList();
  }

  private void use(JsonNode reference) {
    IdDescriptions.idsIn(reference).forEach(id -> ranks.putIfAbsent(id, ranks.size()));
  }
}
