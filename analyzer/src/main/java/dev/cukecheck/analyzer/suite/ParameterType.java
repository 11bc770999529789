package dev.cukecheck.analyzer.suite;

import dev.cukecheck.diagnostics.Span;
import java.util.List;

/**
 * A custom parameter type. One whose name or regexes have holes becomes a gap by itself, as far as
 * a definition depends on it: frontends add none for it.
 */
public record ParameterType(
    Span span,
    PartialText name,
    List<PartialText> regexes,
    boolean useForSnippets,
    boolean preferForRegexMatch) {

  public boolean isKnown() {
    return name.isKnown() && regexes.stream().allMatch(PartialText::isKnown);
  }
}
