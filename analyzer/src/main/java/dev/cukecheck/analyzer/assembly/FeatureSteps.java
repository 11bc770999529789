package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.frontend.kit.Pickles;
import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.features.ParsedFeature;
import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialects;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.PickleStepArgument;
import io.cucumber.messages.types.PickleStepType;
import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.Step;
import java.util.ArrayList;
import java.util.HashMap;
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
    for (Pickles.Section section : Pickles.sections(document)) {
      Scenario scenario = section.scenario();
      section.steps().forEach(step -> place(step, scenario == null ? null : scenario.getName()));
      if (scenario != null) {
        scenarios.put(scenario.getId(), scenario);
      }
    }
  }

  static Feature of(String path, String text, String defaultLanguage, ParsedFeature parsed) {
    var placed = new FeatureSteps(path, parsed.document().orElseThrow());
    String language =
        parsed.pickles().isEmpty() ? defaultLanguage : parsed.pickles().getFirst().getLanguage();
    List<String> outlineKeywords =
        GherkinDialects.getDialect(language)
            .map(GherkinDialect::getScenarioOutlineKeywords)
            .orElse(List.of());
    var steps = new ArrayList<FeatureStep>();
    var shared = new HashMap<FeatureStep, FeatureStep>();
    var scenarios = new ArrayList<Feature.Scenario>();
    for (Pickle pickle : parsed.pickles()) {
      Scenario written =
          Objects.requireNonNull(placed.scenarios.get(pickle.getAstNodeIds().getFirst()));
      var own = new ArrayList<FeatureStep>();
      for (FeatureStep step : placed.of(pickle)) {
        // Only backgrounds and outlines repeat steps, and hashing all the others would be slow.
        boolean mayRepeat = step.setting().scenario() == null || !written.getExamples().isEmpty();
        FeatureStep earlier = mayRepeat ? shared.putIfAbsent(step, step) : null;
        if (earlier == null) {
          steps.add(step);
        }
        own.add(earlier == null ? step : earlier);
      }
      scenarios.add(
          new Feature.Scenario(
              written.getLocation().getLine(),
              written.getName(),
              outlineKeywords.contains(written.getKeyword()),
              tags(pickle),
              List.copyOf(own)));
    }
    Optional<Integer> mistyped =
        parsed
            .document()
            .flatMap(GherkinDocument::getFeature)
            .flatMap(one -> MistypedKeywords.firstLine(one, text));
    return new Feature(path, language, List.copyOf(steps), List.copyOf(scenarios), mistyped);
  }

  /** The pickle's steps, in order. */
  public List<FeatureStep> of(Pickle pickle) {
    List<String> tags = tags(pickle);
    var steps = new ArrayList<FeatureStep>();
    Keyword last = Keyword.GIVEN;
    for (PickleStep step : pickle.getSteps()) {
      Keyword keyword = keyword(step);
      last = keyword == Keyword.ANY ? last : keyword;
      PickleStepArgument argument = step.getArgument().orElse(null);
      boolean hasTable = argument != null && argument.getDataTable().isPresent();
      boolean hasDocString = argument != null && argument.getDocString().isPresent();
      int attached = (hasTable ? 1 : 0) + (hasDocString ? 1 : 0);
      Line line = Objects.requireNonNull(lines.get(step.getAstNodeIds().getFirst()));
      var setting = new FeatureStep.Setting(title, line.scenario(), last, hasTable);
      steps.add(
          new FeatureStep(
              line.span(), keyword, step.getText(), line.text(), tags, attached, setting));
    }
    return steps;
  }

  private static List<String> tags(Pickle pickle) {
    var names = new ArrayList<String>();
    pickle.getTags().forEach(tag -> names.add(tag.getName()));
    return List.copyOf(names);
  }

  private void place(Step step, @Nullable String scenario) {
    int line = step.getLocation().getLine();
    int column = step.getLocation().getColumn().orElse(1);
    int end = column + width(step.getKeyword()) + width(step.getText());
    var span = new Span(path, line, column, line, end);
    lines.put(step.getId(), new Line(span, step.getText(), scenario));
  }

  private static int width(String text) {
    return text.codePointCount(0, text.length());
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
