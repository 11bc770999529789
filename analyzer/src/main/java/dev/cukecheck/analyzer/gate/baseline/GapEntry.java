package dev.cukecheck.analyzer.gate.baseline;

import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.Words;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A gap without its line. What it does not hide is empty. */
public record GapEntry(
    String kind, String file, String cause, String hidesDefinitionsOf, String hidesUses) {

  static GapEntry of(Gap gap) {
    return new GapEntry(
        gap.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'),
        gap.span().path(),
        gap.cause(),
        display(gap.hidesDefinitionsOf()),
        display(gap.hidesUses()));
  }

  /** What a gap keeps when its file is renamed, or its cause is reworded. */
  List<String> effect() {
    return List.of(kind, Words.composed(hidesDefinitionsOf), Words.composed(hidesUses));
  }

  private static String display(@Nullable PartialText texts) {
    return texts == null ? "" : texts.display();
  }
}
