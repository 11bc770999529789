package dev.cukecheck.analyzer.fix;

import dev.cukecheck.analyzer.matching.Outcome;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A step of a feature, or a call in code, as one scope matches it.
 *
 * @param step empty for a call
 */
record Use(
    Span span, PartialText text, Optional<FeatureStep> step, ScopeMatches scope, Outcome outcome) {

  /** What a handler receives, and the parameter type that converts it; none for plain text. */
  record Value(String type, @Nullable String text) {}

  /** Empty unless the definition certainly matches this text. */
  Optional<List<Value>> valuesFor(StepPattern pattern) {
    if (!(scope.matcher().matcherOf(pattern) instanceof StepMatcher.Exact matcher)) {
      return Optional.empty();
    }
    List<Regex.Group> groups = StepWriter.groups(matcher.structure());
    return matcher
        .arguments(text.marked())
        .map(
            arguments ->
                IntStream.range(0, arguments.size())
                    .mapToObj(
                        i ->
                            value(
                                i < matcher.typeNames().size()
                                    ? matcher.typeNames().get(i)
                                    : groups.size() == arguments.size()
                                        ? typeOf(groups.get(i), pattern)
                                        : "",
                                arguments.get(i).value()))
                    .toList());
  }

  private static Value value(String type, @Nullable String text) {
    if (type.equals("string") && text != null) {
      String inner = text.substring(1, text.length() - 1);
      return new Value("", inner.replace("\\\"", "\"").replace("\\'", "'"));
    }
    return new Value(type.equals("word") ? "" : type, text);
  }

  /** Cucumber converts a group of a regex as it does the parameter type with that very regex. */
  private String typeOf(Regex.Group group, StepPattern pattern) {
    // It goes by the spelling, so `[0-9]+` is no integer though `\d+` is.
    Predicate<String> isGroup =
        regex ->
            pattern.text().display().contains(regex + ")")
                && StepWriter.groups(
                        scope
                            .matcher()
                            .matcherOf(StepPattern.regex("(" + regex + ")", ""))
                            .structure())
                    .stream()
                    .anyMatch(other -> other.body().equals(group.body()));
    return scope.scope().glue().parameterTypes().stream()
        .filter(type -> type.regexes().stream().map(PartialText::display).anyMatch(isGroup))
        .map(type -> type.name().display())
        .findFirst()
        .orElseGet(() -> isGroup.test("\\d+") || isGroup.test("-?\\d+") ? "int" : "");
  }
}
