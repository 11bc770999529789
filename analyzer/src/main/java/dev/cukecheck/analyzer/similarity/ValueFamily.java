package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.List;
import java.util.Optional;

/**
 * Definitions that are one step with a value written into it.
 *
 * @param members in order of place
 * @param values for each member, the words that a parameter would replace
 * @param merged a safe pattern for the members that are not unused, if they are two or more
 */
public record ValueFamily(
    List<StepDefinition> members, List<String> values, Optional<StepPattern> merged) {}
