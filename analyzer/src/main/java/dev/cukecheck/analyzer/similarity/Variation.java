package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Two definitions that are one step with a value written into it.
 *
 * @param values that of each definition which a parameter would replace, these two included
 * @param merged a pattern that can replace them all, if there is a safe one
 */
public record Variation(Link link, List<String> values, @Nullable StepPattern merged) {}
