package dev.cukecheck.analyzer.query;

import dev.cukecheck.analyzer.matching.Argument;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A definition that a step runs.
 *
 * @param text the step's text, with an outline's placeholders filled
 * @param certain false if it only might run, as when its pattern is known in part
 */
public record StepMatch(
    String text, DefinedStep definition, boolean certain, List<Value> arguments) {

  /**
   * What a parameter matched.
   *
   * @param type the parameter type; empty for a regex's group
   * @param start the offset in the step's text, in UTF-16 units; -1 if the group took no part
   */
  public record Value(String type, int start, @Nullable String text) {

    /** The value for people, after its type. */
    public String display() {
      return (type.isEmpty() ? "" : "{" + type + "} ") + (text == null ? "(no value)" : text);
    }
  }

  static StepMatch of(String text, DefinedStep definition, boolean certain, ScopeMatches scope) {
    var values = new ArrayList<Value>();
    if (scope.matcherOf(definition.definition) instanceof StepMatcher.Exact exact) {
      for (Argument argument : arguments(exact, text)) {
        int index = values.size();
        String type = index < exact.typeNames().size() ? exact.typeNames().get(index) : "";
        values.add(new Value(type, argument.start(), argument.value()));
      }
    }
    return new StepMatch(text, definition, certain, List.copyOf(values));
  }

  private static List<Argument> arguments(StepMatcher.Exact matcher, String text) {
    try {
      return matcher.arguments(text).orElse(List.of());
    } catch (UndecidedException _) {
      // The analysis has a gap for this pattern, and the match is not certain.
      return List.of();
    }
  }
}
