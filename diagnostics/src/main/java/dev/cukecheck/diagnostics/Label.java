package dev.cukecheck.diagnostics;

/** A span, and a few words on the part that it plays in a finding. The text may be empty. */
public record Label(Span span, String text) {}
