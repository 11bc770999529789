package dev.cukecheck.analyzer.frontend.kit;

import dev.cukecheck.analyzer.suite.GherkinVariant;
import dev.cukecheck.features.ParsedFeature;
import io.cucumber.gherkin.GherkinDialects;
import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.FeatureChild;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.PickleStepType;
import io.cucumber.messages.types.RuleChild;
import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Helps a {@link GherkinVariant} to change what standard Gherkin has compiled. */
public final class Pickles {
  /** Before its version 6, Gherkin did not take an outline without examples for a scenario. */
  public static final GherkinVariant EARLY_GHERKIN =
      (path, text, language, ids) ->
          withoutEmptyOutlines(GherkinVariant.STANDARD.parse(path, text, language, ids));

  /** A background, or else a scenario. */
  public record Section(List<Step> steps, @Nullable Scenario scenario) {}

  private Pickles() {}

  /** The backgrounds and scenarios in the order of the file, those of rules included. */
  public static List<Section> sections(GherkinDocument document) {
    var sections = new ArrayList<Section>();
    for (FeatureChild child :
        document.getFeature().map(feature -> feature.getChildren()).orElse(List.of())) {
      add(child.getBackground(), child.getScenario(), sections);
      for (RuleChild inRule : child.getRule().map(rule -> rule.getChildren()).orElse(List.of())) {
        add(inRule.getBackground(), inRule.getScenario(), sections);
      }
    }
    return sections;
  }

  /** The line of each step that is written, by its id. */
  public static Map<String, Integer> stepLines(ParsedFeature parsed) {
    var lines = new HashMap<String, Integer>();
    parsed.document().stream()
        .flatMap(document -> sections(document).stream())
        .flatMap(section -> section.steps().stream())
        .forEach(step -> lines.put(step.getId(), step.getLocation().getLine()));
    return lines;
  }

  /** A feature as a runner reads it, for a frontend that needs to see its steps. */
  public static ParsedFeature parse(
      GherkinVariant gherkin, String path, String text, String language) {
    var ids = new AtomicInteger();
    return gherkin.parse(path, text, language, () -> Integer.toString(ids.incrementAndGet()));
  }

  /** Without the pickles of outlines that have no examples. */
  public static ParsedFeature withoutEmptyOutlines(ParsedFeature parsed) {
    var keywords = new HashMap<String, String>();
    parsed.document().stream()
        .flatMap(document -> sections(document).stream())
        .flatMap(section -> Stream.ofNullable(section.scenario()))
        .forEach(scenario -> keywords.put(scenario.getId(), scenario.getKeyword()));
    // The last id of an outline's pickle is otherwise that of a row.
    Predicate<Pickle> isEmpty =
        pickle ->
            GherkinDialects.getDialect(pickle.getLanguage()).stream()
                .flatMap(dialect -> dialect.getScenarioOutlineKeywords().stream())
                .anyMatch(word -> word.equals(keywords.get(pickle.getAstNodeIds().getLast())));
    return new ParsedFeature(
        parsed.document(),
        parsed.pickles().stream().filter(isEmpty.negate()).toList(),
        parsed.errors());
  }

  public static List<PickleStep> steps(ParsedFeature parsed) {
    return parsed.pickles().stream().flatMap(pickle -> pickle.getSteps().stream()).toList();
  }

  public static Pickle withSteps(Pickle pickle, List<PickleStep> steps) {
    return new Pickle(
        pickle.getId(),
        pickle.getUri(),
        pickle.getLocation().orElse(null),
        pickle.getName(),
        pickle.getLanguage(),
        steps,
        pickle.getTags(),
        pickle.getAstNodeIds());
  }

  public static PickleStep with(PickleStep step, PickleStepType type, String text) {
    return new PickleStep(
        step.getArgument().orElse(null), step.getAstNodeIds(), step.getId(), type, text);
  }

  private static void add(
      Optional<Background> background, Optional<Scenario> scenario, List<Section> sections) {
    background.ifPresent(found -> sections.add(new Section(found.getSteps(), null)));
    scenario.ifPresent(found -> sections.add(new Section(found.getSteps(), found)));
  }
}
