package dev.cukecheck.analyzer.frontend.jvm.run;

import dev.cukecheck.analyzer.frontend.jvm.java.glue.PatternOutline;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.features.FeatureParser;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.PickleTag;
import io.cucumber.tagexpressions.Expression;
import io.cucumber.tagexpressions.TagExpressionException;
import io.cucumber.tagexpressions.TagExpressionParser;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells from the words of steps which glue they were written for. That decides, as it does in an
 * IDE, for scenarios which no configuration assigns to any glue.
 */
final class StepEvidence {
  private final Workspace workspace;
  private final Map<String, List<Pickle>> scenarios = new HashMap<>();
  private final Map<StepPattern, PartialText> outlines = new HashMap<>();

  StepEvidence(Workspace workspace) {
    this.workspace = workspace;
  }

  List<String> steps(String feature) {
    return texts(scenariosOf(feature));
  }

  boolean selectsAny(String tags, String feature) {
    return tags.isBlank() || leftOut(tags, feature).size() < scenariosOf(feature).size();
  }

  /** The steps of the scenarios that a tag expression does not select. */
  List<String> stepsLeftOut(String tags, String feature) {
    return tags.isBlank() ? List.of() : texts(leftOut(tags, feature));
  }

  /** How many of the steps look as if the glue defined them. */
  long support(Glue glue, List<String> steps) {
    return steps.stream().filter(step -> looksDefined(step, glue.definitions())).count();
  }

  /** Whether some glue might define one of the steps with a pattern that the base lacks. */
  boolean mayAdd(Glue glue, Glue base, List<String> steps) {
    Set<StepPattern> present =
        base.definitions().stream().map(StepDefinition::pattern).collect(Collectors.toSet());
    Stream<PartialText> written =
        glue.definitions().stream().filter(d -> !present.contains(d.pattern())).map(this::outline);
    Stream<PartialText> unseen =
        glue.gaps().stream().map(Gap::hidesDefinitionsOf).filter(Objects::nonNull);
    return Stream.concat(written, unseen).anyMatch(text -> steps.stream().anyMatch(text::couldBe));
  }

  private boolean looksDefined(String step, List<StepDefinition> definitions) {
    return definitions.stream()
        .map(this::outline)
        .anyMatch(outline -> !outline.equals(PartialText.UNKNOWN) && outline.couldBe(step));
  }

  private PartialText outline(StepDefinition definition) {
    return outlines.computeIfAbsent(definition.pattern(), PatternOutline::of);
  }

  private List<Pickle> leftOut(String tags, String feature) {
    try {
      Expression filter = TagExpressionParser.parse(tags);
      return scenariosOf(feature).stream()
          .filter(s -> !filter.evaluate(s.getTags().stream().map(PickleTag::getName).toList()))
          .toList();
    } catch (TagExpressionException _) {
      // A runner with such a filter does not start.
      return scenariosOf(feature);
    }
  }

  private List<Pickle> scenariosOf(String feature) {
    return scenarios.computeIfAbsent(feature, this::parse);
  }

  private List<Pickle> parse(String feature) {
    try {
      return FeatureParser.parse(feature, workspace.featureText(feature), "en", () -> "").pickles();
    } catch (CannotCheckException _) {
      // The suite reports the file when it reads its features.
      return List.of();
    }
  }

  private static List<String> texts(List<Pickle> scenarios) {
    return scenarios.stream()
        .flatMap(scenario -> scenario.getSteps().stream())
        .map(PickleStep::getText)
        .distinct()
        .toList();
  }
}
