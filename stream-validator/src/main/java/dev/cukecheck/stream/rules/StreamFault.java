package dev.cukecheck.stream.rules;

import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.Words;

/** A broken rule, with the line that it conflicts with, if there is one. */
record StreamFault(
    StreamRule rule,
    Severity severity,
    int line,
    String path,
    String message,
    int otherLine,
    String otherLabel) {
  private static final int LONGEST_QUOTE = 80;

  static StreamFault of(StreamRule rule, EnvelopeField field, String message) {
    return of(rule, field.line(), field.path(), message);
  }

  static StreamFault of(StreamRule rule, int line, String path, String message) {
    return new StreamFault(rule, rule.severity(), line, path, message, 0, "");
  }

  /** Text from the stream, as messages show it. */
  static String quote(String text) {
    return "`" + Words.shorten(text, LONGEST_QUOTE) + "`";
  }

  StreamFault against(int otherLine, String otherLabel) {
    return new StreamFault(rule, severity, line, path, message, otherLine, otherLabel);
  }

  StreamFault asWarning() {
    return new StreamFault(rule, Severity.WARNING, line, path, message, otherLine, otherLabel);
  }

  Finding in(String stream) {
    Finding finding =
        Finding.of(rule.id(), severity, message, new Label(Span.ofLine(stream, line), path))
            .withProperty("jsonPath", path);
    return otherLine == 0
        ? finding
        : finding.withRelated(Span.ofLine(stream, otherLine), otherLabel);
  }
}
