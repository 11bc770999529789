package dev.cukecheck.analyzer.suite;

import java.util.List;

/** How many files a run found and read, so that an empty run never looks like a clean one. */
public record Census(
    int filesDiscovered, List<String> definitionFiles, List<String> featureFiles) {}
