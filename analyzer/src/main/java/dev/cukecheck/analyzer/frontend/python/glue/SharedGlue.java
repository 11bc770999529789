package dev.cukecheck.analyzer.frontend.python.glue;

import dev.cukecheck.analyzer.frontend.python.source.Nodes;
import dev.cukecheck.analyzer.frontend.python.source.PythonFiles;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What is worked out once for all the runs under a root. Safe on any thread. */
public final class SharedGlue {
  private record Key(
      SyntaxNode site, StepPattern pattern, Keyword keyword, String condition, int priority) {}

  private final PythonFiles files;
  private final Map<Key, StepDefinition> definitions = new ConcurrentHashMap<>();
  private final Map<List<?>, StepDefinition> firstBySite = new ConcurrentHashMap<>();
  private final Map<SourceFile, Map<SyntaxNode, SyntaxNode>> calls = new ConcurrentHashMap<>();

  public SharedGlue(PythonFiles files) {
    this.files = files;
  }

  public PythonFiles files() {
    return files;
  }

  /** As {@link Nodes#callsInFunctions}. */
  public Map<SyntaxNode, SyntaxNode> callsInFunctions(SourceFile file) {
    return calls.computeIfAbsent(file, Nodes::callsInFunctions);
  }

  /**
   * The definition, which is one instance however many runs load it.
   *
   * @param takesFixtures whether a parameter that is no capture asks for a fixture by its name
   */
  public StepDefinition define(Registration step, int priority, boolean takesFixtures) {
    return definitions.computeIfAbsent(
        new Key(step.site(), step.pattern(), step.keyword(), step.condition(), priority),
        _ -> {
          StepDefinition.Builder builder =
              StepDefinition.builder(step.site().span(), step.pattern())
                  .keyword(step.keyword())
                  .priority(priority)
                  .condition(step.condition())
                  .handler(Lowering.handlerOf(step, takesFixtures));
          StepDefinition own = builder.build();
          StepDefinition first = firstBySite.putIfAbsent(List.of(step.site(), step.pattern()), own);
          return first == null ? own : builder.twin(first).build();
        });
  }
}
