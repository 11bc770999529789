package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.List;

/**
 * Finds the definitions that take a text whatever fills its holes. A call with such a text can run
 * no other definition, since the runner would refuse it as ambiguous.
 */
final class SureMatch {
  /** Words that only a wildcard takes. */
  private static final String WORDS = PartialText.HOLE + " " + PartialText.HOLE;

  private SureMatch() {}

  static List<StepDefinition> of(PartialText text, ScopeMatcher matcher) {
    if (!matcher.scope().runner().policy().overlapIsAFault()) {
      return List.of();
    }
    List<StepDefinition> whenEmpty = matcher.match(fill(text, "")).matching();
    return matcher.match(fill(text, '"' + WORDS + "\" " + WORDS)).matching().stream()
        .filter(definition -> whenEmpty.contains(definition) && !definition.isConditional())
        .toList();
  }

  /** A hole between quotes is a value; any other may be a part of the sentence, or nothing. */
  private static String fill(PartialText text, String unquoted) {
    var filled = new StringBuilder(text.fragments().getFirst());
    for (String fragment : text.fragments().subList(1, text.fragments().size())) {
      boolean quoted = filled.chars().filter(c -> c == '"').count() % 2 == 1;
      filled.append(quoted ? WORDS : unquoted).append(fragment);
    }
    return filled.toString();
  }
}
