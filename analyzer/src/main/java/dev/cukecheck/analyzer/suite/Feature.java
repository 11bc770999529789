package dev.cukecheck.analyzer.suite;

import java.util.List;

/** A feature file that parsed, with the steps of all its scenarios. */
public record Feature(String path, String language, List<FeatureStep> steps) {}
