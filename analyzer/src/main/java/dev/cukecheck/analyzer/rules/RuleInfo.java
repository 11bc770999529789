package dev.cukecheck.analyzer.rules;

import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Span;

/** A rule's name, its default severity, and what it finds in a line. */
public record RuleInfo(String name, Severity severity, String summary) {

  public Finding finding(String message, Span span, String label) {
    return Finding.of(name, severity, message, new Label(span, label));
  }
}
