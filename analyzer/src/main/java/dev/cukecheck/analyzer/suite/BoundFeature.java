package dev.cukecheck.analyzer.suite;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A feature that a test file loads, and for which it states the steps itself.
 *
 * @param required a tag expression for the scenarios that must have steps; null if none must
 * @param tests by scenario title in lower case, the definitions in the order of that scenario's
 *     steps
 * @param unsure the titles, in lower case, whose steps are decided at run time or not checked
 * @param shared the definitions from which a scenario without a test takes its steps, by their
 *     texts
 */
public record BoundFeature(
    String path,
    @Nullable String required,
    Map<String, List<StepDefinition>> tests,
    Set<String> unsure,
    List<StepDefinition> shared) {}
