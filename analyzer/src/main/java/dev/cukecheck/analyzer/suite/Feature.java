package dev.cukecheck.analyzer.suite;

import java.util.List;
import java.util.Optional;

/**
 * A feature file that parsed, with the steps of all its scenarios, each once.
 *
 * @param mistypedLine the first line that is read as description, though meant as a step or
 *     scenario
 */
public record Feature(
    String path,
    String language,
    List<FeatureStep> steps,
    List<Scenario> scenarios,
    Optional<Integer> mistypedLine) {
  /**
   * A scenario, or one row of an outline's examples.
   *
   * @param line where it is written, which the rows of an outline share
   * @param title as it is written, with an outline's placeholders unfilled
   * @param outline whether it stands under an outline's keyword
   * @param steps in order, those of backgrounds included
   */
  public record Scenario(
      int line, String title, boolean outline, List<String> tags, List<FeatureStep> steps) {}

  public List<List<String>> scenarioTags() {
    return scenarios.stream().map(Scenario::tags).toList();
  }
}
