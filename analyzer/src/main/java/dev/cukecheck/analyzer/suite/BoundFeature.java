package dev.cukecheck.analyzer.suite;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A feature that a test file loads, and for which it states the steps itself.
 *
 * @param required a tag expression for the scenarios that must have steps; null if none must
 * @param tests by the {@linkplain Style#key key} of a scenario's title, the definitions that its
 *     test states
 * @param unsure the keys of the titles whose steps are decided at run time or not checked
 * @param background the definitions that are stated for backgrounds, where those have tests of
 *     their own
 * @param shared the definitions from which steps that no test states are taken, by their texts
 * @param surplus the tests that the runner refuses, as their scenario is gone or has a test already
 */
public record BoundFeature(
    String path,
    Style style,
    @Nullable String required,
    Map<String, List<StepDefinition>> tests,
    Set<String> unsure,
    List<StepDefinition> background,
    List<StepDefinition> shared,
    List<SurplusTest> surplus) {
  /** How a runner holds a test against its scenario. */
  public enum Style {
    /**
     * A test states all steps in order, the background's too. Letter case counts only in regexes.
     */
    BY_POSITION,
    /** A test states its own steps in any order, as they are written and under their keywords. */
    BY_TEXT;

    /** What the title of a test and that of its scenario must have in common. */
    public String key(String title) {
      return this == BY_POSITION ? title.toLowerCase(Locale.ROOT) : title;
    }
  }

  /** A test too many. */
  public record SurplusTest(String title, List<StepDefinition> steps) {}
}
