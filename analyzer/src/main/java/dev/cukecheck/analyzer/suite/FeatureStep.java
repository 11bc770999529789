package dev.cukecheck.analyzer.suite;

import dev.cukecheck.diagnostics.Span;
import java.util.List;

/**
 * A step of one scenario, or of one row of an outline's examples.
 *
 * @param span the step's line in the feature file, which several steps may share
 * @param written the text as the line has it, with an outline's placeholders unfilled
 * @param tags the scenario's tags, inherited ones included, each with its {@code @}
 * @param attachedArguments how many data tables and doc strings it passes
 */
public record FeatureStep(
    Span span,
    Keyword keyword,
    String text,
    String written,
    List<String> tags,
    int attachedArguments) {}
