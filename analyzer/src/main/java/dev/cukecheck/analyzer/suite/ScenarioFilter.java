package dev.cukecheck.analyzer.suite;

import io.cucumber.tagexpressions.Expression;
import io.cucumber.tagexpressions.TagExpressionException;
import io.cucumber.tagexpressions.TagExpressionParser;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** The scenarios that a runner runs. */
@FunctionalInterface
public interface ScenarioFilter {
  ScenarioFilter ALL = (_, _) -> true;

  /** Whether a scenario of this feature file runs, given all its tags. */
  boolean selects(String feature, List<String> tags);

  /** Those that a tag expression selects. One that is blank or malformed leaves nothing out. */
  static ScenarioFilter ofTags(String expression) {
    if (expression.isBlank()) {
      return ALL;
    }
    try {
      Expression parsed = TagExpressionParser.parse(expression);
      return (_, tags) -> parsed.evaluate(tags);
    } catch (TagExpressionException _) {
      return ALL;
    }
  }

  /** Those that any of the filters selects. */
  static ScenarioFilter anyOf(Collection<ScenarioFilter> filters) {
    return (feature, tags) -> filters.stream().anyMatch(filter -> filter.selects(feature, tags));
  }

  /** For each feature file, those that any of its filters selects. */
  static ScenarioFilter byFeature(Map<String, ? extends Collection<ScenarioFilter>> filters) {
    return (feature, tags) -> {
      Collection<ScenarioFilter> own = filters.get(feature);
      return own == null || anyOf(own).selects(feature, tags);
    };
  }

  default ScenarioFilter and(ScenarioFilter other) {
    return (feature, tags) -> selects(feature, tags) && other.selects(feature, tags);
  }
}
