package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import java.util.List;

/**
 * A finding, with what the gate needs to suppress it and to know it again in another revision.
 *
 * @param definitions the definitions involved, the primary one first
 * @param stepText the step involved, as it is written; empty for a fault of definitions alone
 */
public record Fault(Finding finding, List<StepDefinition> definitions, String stepText) {}
