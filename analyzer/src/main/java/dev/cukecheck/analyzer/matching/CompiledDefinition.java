package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.StepDefinition;

/**
 * A definition, and what its pattern means in some of its scopes. That is all of them, unless they
 * disagree on its syntax or parameter types.
 */
public record CompiledDefinition(StepDefinition definition, StepMatcher matcher, ScopeSet scopes) {}
