package dev.cukecheck.analyzer.query;

import dev.cukecheck.diagnostics.Span;
import java.util.List;

/**
 * A feature step or a nested call, and what it runs. An outline's line has one for each text that
 * its examples give.
 *
 * @param matches several if the step is ambiguous or runs in several scopes
 */
public record StepUse(Span span, String text, List<StepMatch> matches) {}
