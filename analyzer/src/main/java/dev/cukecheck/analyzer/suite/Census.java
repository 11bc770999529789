package dev.cukecheck.analyzer.suite;

import java.util.List;

/**
 * How much a run found and read, so that an empty run never looks like a clean one.
 *
 * @param scenarios those in the feature files, counting each row of an outline's examples
 * @param scenariosLeftOut those of them that the filter of no scope selects
 * @param unreadRunners the names of the runners that have features here, and are not read
 */
public record Census(
    List<String> definitionFiles,
    List<String> featureFiles,
    int scenarios,
    int scenariosLeftOut,
    List<String> unreadRunners) {}
