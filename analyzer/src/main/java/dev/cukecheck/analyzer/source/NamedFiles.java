package dev.cukecheck.analyzer.source;

import java.util.List;

/**
 * What a runner finds where its configuration points.
 *
 * @param files real paths, sorted
 * @param excluded what the user told the analyzer to leave out, and may hold further matches
 * @param unreadable links that lead out of the root or nowhere, and may hold further matches
 */
public record NamedFiles(List<String> files, List<Skipped> excluded, List<Skipped> unreadable) {}
