package dev.cukecheck.analyzer.runs.dryrun;

import dev.cukecheck.features.PickleCompiler;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleStep;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Respells a runner's own pickles as their document compiles, which a valid stream requires. */
final class StandardPickles implements UnaryOperator<Pickle> {
  private final Map<List<String>, Pickle> byNodes = new HashMap<>();

  StandardPickles(GherkinDocument document) {
    PickleCompiler.compile(document, () -> "")
        .forEach(pickle -> byNodes.put(pickle.getAstNodeIds(), pickle));
  }

  @Override
  public Pickle apply(Pickle own) {
    Pickle standard = byNodes.getOrDefault(own.getAstNodeIds(), own);
    var steps = new HashMap<List<String>, PickleStep>();
    standard.getSteps().forEach(step -> steps.put(step.getAstNodeIds(), step));
    return new Pickle(
        own.getId(),
        own.getUri(),
        own.getLocation().orElse(null),
        standard.getName(),
        own.getLanguage(),
        own.getSteps().stream()
            .map(step -> withId(steps.getOrDefault(step.getAstNodeIds(), step), step.getId()))
            .toList(),
        own.getTags(),
        own.getAstNodeIds());
  }

  private static PickleStep withId(PickleStep step, String id) {
    return new PickleStep(
        step.getArgument().orElse(null),
        step.getAstNodeIds(),
        id,
        step.getType().orElse(null),
        step.getText());
  }
}
