package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.FeatureStep;

/** A feature step, and the definitions that one scope has for it. */
public record Binding(FeatureStep step, Outcome outcome) {}
