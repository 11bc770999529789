package dev.cukecheck.analyzer.fix;

import dev.cukecheck.diagnostics.Span;

/** New text for a span of a file as it was before any edit. */
public record TextEdit(Span span, String text) {}
