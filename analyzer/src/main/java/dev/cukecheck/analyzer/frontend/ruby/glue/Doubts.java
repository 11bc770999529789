package dev.cukecheck.analyzer.frontend.ruby.glue;

import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.Span;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The gaps of one program. */
final class Doubts {
  private final Set<Gap> gaps = new LinkedHashSet<>();

  List<Gap> all() {
    return List.copyOf(gaps);
  }

  /** Code that may register definitions for these texts. */
  void definitions(Span span, PartialText texts, String cause, String remedy) {
    gaps.add(Gap.of(Gap.Kind.UNRESOLVED, span, cause, remedy).hidingDefinitionsOf(texts));
  }

  /** Code that may register any definition. */
  void definitions(Span span, String cause, String remedy) {
    definitions(span, PartialText.UNKNOWN, cause, remedy);
  }

  /** Code that may register any definition and call any step. */
  void everything(Gap.Kind kind, Span span, String cause, String remedy) {
    gaps.add(
        Gap.of(kind, span, cause, remedy)
            .hidingDefinitionsOf(PartialText.UNKNOWN)
            .hidingUses(PartialText.UNKNOWN));
  }

  boolean has(String cause) {
    return gaps.stream().anyMatch(gap -> gap.cause().equals(cause));
  }
}
