package dev.cukecheck.analyzer.query;

import dev.cukecheck.diagnostics.Span;

/**
 * A new definition, as text to insert into a step file.
 *
 * @param at an empty span
 */
public record Stub(Span at, String text) {}
