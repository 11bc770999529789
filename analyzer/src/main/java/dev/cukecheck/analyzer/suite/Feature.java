package dev.cukecheck.analyzer.suite;

import java.util.List;

/**
 * A feature file that parsed, with the steps of all its scenarios.
 *
 * @param scenarioTags the tags of each scenario, and of each row of an outline's examples
 */
public record Feature(
    String path, String language, List<FeatureStep> steps, List<List<String>> scenarioTags) {}
