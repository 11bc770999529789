package dev.cukecheck.analyzer.config;

import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.Words;
import java.util.List;

/**
 * An entry of the {@code acknowledgedGaps} setting.
 *
 * @param span where the entry stands
 * @param path a glob for the file in which the gap is reported
 * @param cause words that the gap's cause must hold; empty for any gap in that file
 * @param hidesNothing whether the user vouches that no definition or use lies behind the gap
 */
public record AcknowledgedGap(
    Span span, String path, String cause, String reason, boolean hidesNothing) {

  static AcknowledgedGap read(Field entry) {
    entry.members(List.of("path", "cause", "reason", "hidesNothing"));
    return new AcknowledgedGap(
        Span.ofLine(entry.file(), entry.line()),
        Words.composed(entry.required("path").filledText()),
        entry.optionalText("cause"),
        entry.required("reason").filledText().strip(),
        entry.optional("hidesNothing").map(Field::flag).orElse(false));
  }
}
