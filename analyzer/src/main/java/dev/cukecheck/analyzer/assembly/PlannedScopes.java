package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.suite.Scope;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Scopes whose features have yet to be read.
 *
 * @param sourceFiles the files that were considered as sources of definitions
 * @param guessedFeatures features that no runner selects, so that a broken one fails no run
 * @param foreignFeatures for each feature of a runner that is not read, the name of that runner
 */
public record PlannedScopes(
    List<Scope> scopes,
    List<String> sourceFiles,
    Set<String> guessedFeatures,
    Map<String, String> foreignFeatures,
    Remarks remarks) {}
