package dev.cukecheck.analyzer.gate;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.cukecheck.analyzer.config.Configuration;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Finds the definitions that a branch has added or edited. */
public final class ChangedDefinitions {
  private ChangedDefinitions() {}

  /**
   * Tells the definitions whose pattern, keyword, tags or handler are not in the merge base with a
   * revision. One whose handler is unknown counts as changed if its file is.
   */
  public static Predicate<StepDefinition> since(
      String ref, Scan today, Configuration configuration) {
    try (var revisions = new BaseRevisions(today.workspace(), () -> today, configuration)) {
      BaseRevision base = revisions.mergeBase(ref, new RunMessages());
      Map<List<?>, Long> old =
          base.matches().suite().definitions().stream()
              .collect(groupingBy(ChangedDefinitions::content, counting()));
      var changed = new HashSet<StepDefinition>();
      for (StepDefinition one : today.suite().definitions()) {
        if (old.merge(content(one), -1L, Long::sum) < 0
            || (one.handler().isEmpty() && base.hasChanged(one.span().path()))) {
          changed.add(one);
        }
      }
      return changed::contains;
    }
  }

  private static List<?> content(StepDefinition definition) {
    String code = definition.handler().map(Handler::source).orElse("");
    return List.of(
        definition.pattern(),
        definition.keyword(),
        definition.tagExpression(),
        code.lines().map(String::strip).toList());
  }
}
