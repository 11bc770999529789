package dev.cukecheck.analyzer.suite;

import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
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

  /**
   * The types in force where some definitions may not be reached. A possible type yields to a sure
   * one of its name; of several possible ones any may hold, so they are no duplicates.
   */
  public static List<ParameterType> inForce(
      List<ParameterType> sure, List<ParameterType> possible) {
    var types = new ArrayList<>(sure);
    for (ParameterType type : possible) {
      if (types.stream().noneMatch(type::sharesName)) {
        boolean disputed =
            possible.stream()
                .anyMatch(other -> type.sharesName(other) && !other.regexes.equals(type.regexes));
        types.add(
            disputed
                ? new ParameterType(type.span, type.name, List.of(PartialText.UNKNOWN), true, false)
                : type);
      }
    }
    return types;
  }

  private boolean sharesName(ParameterType other) {
    return name.equals(other.name);
  }

  public boolean isKnown() {
    return name.isKnown() && regexes.stream().allMatch(PartialText::isKnown);
  }
}
