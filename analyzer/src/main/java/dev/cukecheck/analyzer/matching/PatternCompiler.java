package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.pattern.regex.Holes;
import dev.cukecheck.analyzer.pattern.regex.InvalidRegexException;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.pattern.regex.RequiredLiterals;
import dev.cukecheck.analyzer.pattern.regex.StepRegex;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Compiles patterns with one set of parameter types, each distinct pattern once. */
final class PatternCompiler {
  private static final int MAX_LENGTH = 100_000;
  private static final String BUILD_FROM_CONSTANTS =
      "Build it from literals and constants, or pass a real run's stream with --messages.";

  private final ParameterTypes types;
  private final boolean matchesStart;
  private final Map<StepPattern, StepMatcher> compiled = new ConcurrentHashMap<>();
  private final Map<StepPattern, List<String>> literals = new ConcurrentHashMap<>();

  PatternCompiler(ParameterTypes types, boolean matchesStart) {
    this.matchesStart = matchesStart;
    this.types = types;
  }

  StepMatcher matcherOf(StepPattern pattern) {
    return compiled.computeIfAbsent(pattern, this::compile);
  }

  /** The texts that every match contains, longest first. Hundreds of scopes may ask for them. */
  List<String> literalsOf(StepPattern pattern) {
    return literals.computeIfAbsent(
        pattern,
        _ ->
            RequiredLiterals.of(matcherOf(pattern).structure()).stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList());
  }

  private StepMatcher compile(StepPattern pattern) {
    String text = ParameterTypes.marked(pattern.text());
    if (text.length() > MAX_LENGTH) {
      return new StepMatcher.Approximate(
          Regex.Repeat.ANYTHING,
          "the pattern is longer than the limit of " + MAX_LENGTH + " characters",
          "Shorten it.");
    }
    return switch (pattern.kind()) {
      case REGEX ->
          regex(
              pattern,
              matchesStart && !text.endsWith("$") ? "(?:" + text + ").*" : text,
              List.of());
      case LITERAL -> regex(pattern, "^" + StepRegex.quote(text) + "$", List.of());
      case EXPRESSION -> expression(pattern, text);
    };
  }

  private StepMatcher expression(StepPattern pattern, String text) {
    ExpressionRegex expression;
    try {
      expression = new ExpressionRegex(text, types);
    } catch (InvalidRegexException e) {
      return unusable(pattern, ExpressionRegex.openingOf(text), e);
    }
    if (pattern.isKnown() && !expression.undefinedTypes.isEmpty()) {
      return new StepMatcher.UndefinedTypes(
          widen(expression.source(), pattern), List.copyOf(expression.undefinedTypes));
    }
    if (pattern.isKnown() && !expression.unknownTypes.isEmpty()) {
      String name = expression.unknownTypes.getFirst();
      return new StepMatcher.Approximate(
          widen(expression.source(), pattern),
          "what the parameter type {" + name + "} matches is not known",
          "Give its regex under `parameterTypes` in the configuration.");
    }
    return regex(pattern, expression.source(), List.copyOf(expression.typeNames));
  }

  private StepMatcher regex(StepPattern pattern, String source, List<String> typeNames) {
    if (!pattern.isKnown()) {
      return partial(pattern, source);
    }
    try {
      return new StepMatcher.Exact(
          StepRegex.compile(source, flagsOf(pattern), types.dialect()), typeNames);
    } catch (InvalidRegexException e) {
      return unusable(pattern, source, e);
    } catch (UndecidedException e) {
      return new StepMatcher.Approximate(
          Regex.Repeat.ANYTHING,
          "`" + pattern.display() + "` cannot be run: " + e.getMessage(),
          "Write the regex without it.");
    }
  }

  private StepMatcher unusable(StepPattern pattern, String source, InvalidRegexException refusal) {
    return pattern.isKnown()
        ? new StepMatcher.Invalid(widen(source, pattern), String.valueOf(refusal.getMessage()))
        : partial(pattern, source);
  }

  private StepMatcher partial(StepPattern pattern, String source) {
    String cause =
        pattern.text().equals(PartialText.UNKNOWN)
            ? "this definition's pattern is known only at run time"
            : "part of the pattern `" + pattern.display() + "` is known only at run time";
    return new StepMatcher.Approximate(widen(source, pattern), cause, BUILD_FROM_CONSTANTS);
  }

  private Regex widen(String source, StepPattern pattern) {
    return Holes.widen(source, flagsOf(pattern), types.dialect());
  }

  /** Cucumber-JVM gives Unicode classes to expressions, but not to regexes. */
  private String flagsOf(StepPattern pattern) {
    boolean unicode =
        types.dialect() == RegexFlavor.JAVA && pattern.kind() == StepPattern.Kind.EXPRESSION;
    return unicode ? "U" : pattern.flags();
  }
}
