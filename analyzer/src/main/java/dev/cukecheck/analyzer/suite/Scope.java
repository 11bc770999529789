package dev.cukecheck.analyzer.suite;

import java.util.List;

/**
 * Glue that a runner loads together, the feature files that it runs with that glue, and how well
 * both are known.
 *
 * @param features root-relative paths; none for glue that no feature loads
 * @param language the Gherkin language of files without a language header
 * @param guesses a clause for each thing that no configuration or convention settled
 * @param filter the scenarios that the runner runs
 */
public record Scope(
    String name,
    Runner runner,
    Glue glue,
    List<String> features,
    String language,
    List<String> guesses,
    ScenarioFilter filter) {
  public static final String DEFAULT_LANGUAGE = "en";

  public Scope {
    features = List.copyOf(features);
    guesses = List.copyOf(guesses);
  }

  /** A scope in which nothing was guessed, and every scenario runs. */
  public Scope(String name, Runner runner, Glue glue, List<String> features, String language) {
    this(name, runner, glue, features, language, List.of(), ScenarioFilter.ALL);
  }

  /** The gaps behind which the runner may load definitions that were not read. */
  public List<Gap> missingSteps() {
    return glue.gaps().stream().filter(gap -> gap.hidesDefinitionsOf() != null).toList();
  }

  /** The gaps behind which features or code may run steps that were not read. */
  public List<Gap> missingFeatures() {
    return glue.gaps().stream().filter(gap -> gap.hidesUses() != null).toList();
  }

  public boolean stepsComplete() {
    return missingSteps().isEmpty();
  }

  public boolean featuresComplete() {
    return missingFeatures().isEmpty();
  }

  public boolean isGuessed() {
    return !guesses.isEmpty();
  }

  /** Whether the runner runs the scenario of this step. */
  public boolean runs(FeatureStep step) {
    return filter.selects(step.span().path(), step.tags());
  }

  public Scope withGlue(Glue other) {
    return new Scope(name, runner, other, features, language, guesses, filter);
  }

  public Scope withFeatures(List<String> others) {
    return new Scope(name, runner, glue, others, language, guesses, filter);
  }

  public Scope withFilter(ScenarioFilter other) {
    return new Scope(name, runner, glue, features, language, guesses, other);
  }
}
