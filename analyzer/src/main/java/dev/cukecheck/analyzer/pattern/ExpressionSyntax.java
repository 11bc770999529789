package dev.cukecheck.analyzer.pattern;

import dev.cukecheck.analyzer.pattern.regex.PartialRegex;
import dev.cukecheck.analyzer.pattern.regex.StepRegex;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** A language of patterns with typed parameters, which a runner turns into regexes. */
public interface ExpressionSyntax {
  /**
   * The regex, anchored at both ends, with one outermost group for each parameter.
   *
   * @param types gives the regexes of a parameter type; it is asked once for each parameter, in
   *     order
   * @throws InvalidRegexException if the runner refuses the expression
   */
  String toRegex(String expression, Function<String, List<String>> types);

  /** A regex with a hole for all that follows the plain words with which the expression starts. */
  default String openingOf(String expression) {
    int special = StringUtils.indexOfAny(expression, "\\(){}/");
    int end = expression.lastIndexOf(' ', special < 0 ? expression.length() : special);
    return "^" + StepRegex.quote(expression.substring(0, Math.max(end, 0))) + PartialRegex.HOLE;
  }

  /** The flags that those regexes run with. */
  String flags();

  /** The regexes of the types that need no definition, for features in these Gherkin languages. */
  Map<String, List<String>> builtInTypes(Set<String> languages);

  /** The regexes of a type that nobody has defined; none where that is a fault. */
  default List<String> undefinedType() {
    return List.of();
  }
}
