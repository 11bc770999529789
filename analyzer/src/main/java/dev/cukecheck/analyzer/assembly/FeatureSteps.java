package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.features.ParsedFeature;
import io.cucumber.gherkin.GherkinDialects;
import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.FeatureChild;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.PickleStepType;
import io.cucumber.messages.types.PickleTag;
import io.cucumber.messages.types.RuleChild;
import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns pickles into the suite's steps, each placed at the line where it is written. */
public final class FeatureSteps {
  private final String path;
  private final String title;
  private final Map<String, Line> lines = new HashMap<>();
  private final Map<String, Scenario> scenarios = new HashMap<>();

  public FeatureSteps(String path, GherkinDocument document) {
    this.path = path;
    title = document.getFeature().map(feature -> feature.getName()).orElse("");
    for (FeatureChild child :
        document.getFeature().map(feature -> feature.getChildren()).orElse(List.of())) {
      place(child.getBackground(), child.getScenario());
      for (RuleChild inRule : child.getRule().map(rule -> rule.getChildren()).orElse(List.of())) {
        place(inRule.getBackground(), inRule.getScenario());
      }
    }
  }

  static Feature of(String path, String defaultLanguage, ParsedFeature parsed) {
    var placed = new FeatureSteps(path, parsed.document().orElseThrow());
    var steps = new LinkedHashMap<FeatureStep, FeatureStep>();
    var scenarios = new ArrayList<Feature.Scenario>();
    for (Pickle pickle : parsed.pickles()) {
      Scenario written =
          Objects.requireNonNull(placed.scenarios.get(pickle.getAstNodeIds().getFirst()));
      List<FeatureStep> own =
          placed.of(pickle).stream().map(step -> steps.computeIfAbsent(step, _ -> step)).toList();
      scenarios.add(
          new Feature.Scenario(
              written.getLocation().getLine(),
              written.getName(),
              GherkinDialects.getDialect(pickle.getLanguage())
                  .filter(
                      dialect ->
                          dialect.getScenarioOutlineKeywords().contains(written.getKeyword()))
                  .isPresent(),
              tags(pickle),
              own));
    }
    String language =
        parsed.pickles().isEmpty() ? defaultLanguage : parsed.pickles().getFirst().getLanguage();
    return new Feature(path, language, List.copyOf(steps.keySet()), List.copyOf(scenarios));
  }

  /** The pickle's steps, in order. */
  public List<FeatureStep> of(Pickle pickle) {
    List<String> tags = tags(pickle);
    var steps = new ArrayList<FeatureStep>();
    Keyword last = Keyword.GIVEN;
    for (PickleStep step : pickle.getSteps()) {
      last = keyword(step) == Keyword.ANY ? last : keyword(step);
      int attached =
          step.getArgument()
              .map(
                  argument ->
                      (argument.getDataTable().isPresent() ? 1 : 0)
                          + (argument.getDocString().isPresent() ? 1 : 0))
              .orElse(0);
      Line line = Objects.requireNonNull(lines.get(step.getAstNodeIds().getFirst()));
      boolean hasTable =
          step.getArgument().flatMap(argument -> argument.getDataTable()).isPresent();
      var setting = new FeatureStep.Setting(title, line.scenario(), last, hasTable);
      steps.add(
          new FeatureStep(
              line.span(), keyword(step), step.getText(), line.text(), tags, attached, setting));
    }
    return steps;
  }

  private static List<String> tags(Pickle pickle) {
    return pickle.getTags().stream().map(PickleTag::getName).toList();
  }

  private void place(Optional<Background> background, Optional<Scenario> scenario) {
    background.ifPresent(found -> found.getSteps().forEach(step -> place(step, null)));
    scenario.ifPresent(found -> found.getSteps().forEach(step -> place(step, found.getName())));
    scenario.ifPresent(found -> scenarios.put(found.getId(), found));
  }

  private void place(Step step, @Nullable String scenario) {
    int line = step.getLocation().getLine();
    int column = step.getLocation().getColumn().orElse(1);
    String written = step.getKeyword() + step.getText();
    var span =
        new Span(path, line, column, line, column + written.codePointCount(0, written.length()));
    lines.put(step.getId(), new Line(span, step.getText(), scenario));
  }

  private static Keyword keyword(PickleStep step) {
    return switch (step.getType().orElse(PickleStepType.UNKNOWN)) {
      case CONTEXT -> Keyword.GIVEN;
      case ACTION -> Keyword.WHEN;
      case OUTCOME -> Keyword.THEN;
      case UNKNOWN -> Keyword.ANY;
    };
  }

  private record Line(Span span, String text, @Nullable String scenario) {}
}
