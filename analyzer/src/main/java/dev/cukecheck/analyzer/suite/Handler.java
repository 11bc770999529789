package dev.cukecheck.analyzer.suite;

import dev.cukecheck.diagnostics.Span;

/** The code of a definition: its source text for reports, and its neutral form for rules. */
public record Handler(Span span, String source, Code.Lambda code) {}
