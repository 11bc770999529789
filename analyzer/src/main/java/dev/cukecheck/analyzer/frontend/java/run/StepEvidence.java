package dev.cukecheck.analyzer.frontend.java.run;

import dev.cukecheck.analyzer.discovery.Workspace;
import dev.cukecheck.analyzer.frontend.java.glue.PatternOutline;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.ParameterType;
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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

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

  /** Glue with those definitions from others added that steps need beyond it. */
  Glue complete(Glue base, List<String> steps, List<Glue> others) {
    var definitions = new ArrayList<>(base.definitions());
    var gaps = new ArrayList<>(base.gaps());
    Set<StepPattern> patterns = new HashSet<>();
    definitions.forEach(definition -> patterns.add(definition.pattern()));
    var open = new ArrayList<>(steps);
    open.removeIf(step -> looksDefined(step, definitions));
    List<Glue> bestFirst =
        others.stream().sorted(Comparator.comparingLong(glue -> -support(glue, open))).toList();
    for (Glue other : open.isEmpty() ? List.<Glue>of() : bestFirst) {
      List<StepDefinition> needed =
          other.definitions().stream()
              .filter(definition -> open.stream().anyMatch(outline(definition)::couldBe))
              .filter(definition -> patterns.add(definition.pattern()))
              .toList();
      definitions.addAll(needed);
      open.removeIf(step -> looksDefined(step, needed));
      other.gaps().stream().filter(gap -> !gaps.contains(gap)).forEach(gaps::add);
    }
    var completed =
        new Glue(definitions, base.parameterTypes(), base.hooks(), base.nestedSteps(), gaps);
    return completed.equals(base) ? base : withTypes(completed, others);
  }

  /** Glue with the parameter types added that it lacks and others have. */
  static Glue withTypes(Glue glue, List<Glue> others) {
    var types = new ArrayList<>(glue.parameterTypes());
    for (ParameterType type : Glue.concat(others).parameterTypes()) {
      if (types.stream().noneMatch(present -> present.name().equals(type.name()))) {
        types.add(type);
      }
    }
    return new Glue(glue.definitions(), types, glue.hooks(), glue.nestedSteps(), glue.gaps());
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
      return FeatureParser.parse(feature, workspace.text(feature), "en", () -> "").pickles();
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
