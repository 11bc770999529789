package dev.cukecheck.analyzer.report;

import static java.util.Comparator.comparing;

import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.render.Json;
import dev.cukecheck.diagnostics.render.Style;
import dev.cukecheck.diagnostics.render.TextFrames;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How reports word a gap. */
final class Gaps {
  static final String NAME = "gap";

  private Gaps() {}

  /** For renderers of findings; its label says what the gap could hide. */
  static Finding asFinding(Gap gap) {
    return Finding.of(NAME, Severity.WARNING, gap.cause(), new Label(gap.span(), hides(gap)))
        .withHelp(gap.remedy());
  }

  /** An unconfirmed finding also points at a gap that could make it false. */
  static Finding withDoubt(Finding finding, Fault fault) {
    return fault.withheldBy().stream()
        .findFirst()
        .map(gap -> finding.withRelated(gap.span(), "this gap could make it false: " + gap.cause()))
        .orElse(finding);
  }

  /** New ones come first, and then those that may hide any step. */
  static List<Gap> inOrder(Verdict verdict) {
    Set<Gap> added = Set.copyOf(verdict.newGaps());
    return verdict.gaps().stream()
        .sorted(
            comparing((Gap gap) -> added.contains(gap))
                .thenComparing(Gaps::mayHideAnyStep)
                .reversed())
        .toList();
  }

  static String frame(Gap gap, TextFrames frames) {
    return frames.render(NAME, Style.NOTE, asFinding(gap));
  }

  static Json.Members json(Gap gap) {
    return Json.object()
        .put("kind", gap.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'))
        .put("location", Json.location(gap.span()))
        .put("cause", gap.cause())
        .put("remedy", gap.remedy())
        .put("hidesDefinitionsOf", display(gap.hidesDefinitionsOf()))
        .put("hidesUses", display(gap.hidesUses()));
  }

  private static boolean mayHideAnyStep(Gap gap) {
    return PartialText.UNKNOWN.equals(gap.hidesDefinitionsOf())
        || PartialText.UNKNOWN.equals(gap.hidesUses());
  }

  private static String hides(Gap gap) {
    var hidden = new ArrayList<String>();
    if (gap.hidesDefinitionsOf() != null) {
      hidden.add("may define " + steps(gap.hidesDefinitionsOf()));
    }
    if (gap.hidesUses() != null) {
      hidden.add("may call " + steps(gap.hidesUses()));
    }
    return String.join(", and ", hidden);
  }

  private static String steps(PartialText texts) {
    return texts.equals(PartialText.UNKNOWN) ? "any step" : "steps like `" + texts.display() + "`";
  }

  private static @Nullable String display(@Nullable PartialText texts) {
    return texts == null ? null : texts.display();
  }
}
