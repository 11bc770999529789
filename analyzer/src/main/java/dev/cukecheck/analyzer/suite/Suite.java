package dev.cukecheck.analyzer.suite;

import java.util.List;
import java.util.Map;

/**
 * Everything that was read under a root.
 *
 * @param definitions each definition of any scope once, by path, line and column
 * @param features the feature files that parsed, by path
 * @param warnings remarks for standard error that are no gaps
 * @param errors files that could not be read or parsed: reports are written, and the run exits 2
 */
public record Suite(
    List<Scope> scopes,
    List<StepDefinition> definitions,
    Map<String, Feature> features,
    Census census,
    List<String> warnings,
    List<String> errors) {}
