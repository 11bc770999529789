package dev.cukecheck.analyzer.suite;

import dev.cukecheck.analyzer.pattern.ExpressionSyntax;
import dev.cukecheck.analyzer.pattern.PatternSyntax;
import java.util.List;
import java.util.stream.Stream;

/**
 * How a Cucumber implementation treats the definitions that it loads.
 *
 * @param dropsUndefinedTypes whether the run goes on without a definition that names an undefined
 *     parameter type, rather than refusing to start
 * @param binding the scenarios for which there is a test, where the runner runs no others
 */
public record Runner(
    String name,
    PatternSyntax syntax,
    MatchPolicy policy,
    boolean dropsUndefinedTypes,
    GherkinVariant gherkin,
    ScenarioBinding binding) {
  /** Picks the scenarios of a feature that have a test. */
  @FunctionalInterface
  public interface ScenarioBinding {
    ScenarioBinding ALL = Feature::scenarios;

    List<Feature.Scenario> boundIn(Feature feature);
  }

  /** A runner that chooses as plain Cucumber does. */
  public static Runner of(String name, PatternSyntax syntax) {
    return new Runner(
        name, syntax, MatchPolicy.UNIQUE, false, GherkinVariant.STANDARD, ScenarioBinding.ALL);
  }

  public Runner with(MatchPolicy other) {
    return new Runner(name, syntax, other, dropsUndefinedTypes, gherkin, binding);
  }

  public Runner with(ExpressionSyntax expressions) {
    return new Runner(
        name, syntax.with(expressions), policy, dropsUndefinedTypes, gherkin, binding);
  }

  public Runner reading(GherkinVariant variant) {
    return new Runner(name, syntax, policy, dropsUndefinedTypes, variant, binding);
  }

  public Runner runningOnly(ScenarioBinding scenarios) {
    return new Runner(name, syntax, policy, dropsUndefinedTypes, gherkin, scenarios);
  }

  /** The steps of a feature's bound scenarios, each once. */
  public Stream<FeatureStep> stepsOf(Feature feature) {
    return binding.equals(ScenarioBinding.ALL)
        ? feature.steps().stream()
        : binding.boundIn(feature).stream()
            .flatMap(scenario -> scenario.steps().stream())
            .distinct();
  }

  public Runner droppingUndefinedTypes() {
    return new Runner(name, syntax, policy, true, gherkin, binding);
  }
}
