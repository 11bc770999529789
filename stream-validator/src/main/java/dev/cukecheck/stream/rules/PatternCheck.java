package dev.cukecheck.stream.rules;

import dev.cukecheck.diagnostics.MeteredText;
import io.cucumber.cucumberexpressions.CucumberExpressionException;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.cucumberexpressions.ParameterType;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import io.cucumber.cucumberexpressions.Transformer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * Tells when a pattern cannot have matched a text. A stream names neither the regex dialect nor,
 * mostly, the flags, so every doubt counts as a match.
 */
final class PatternCheck {
  private static final Pattern SLASHED = Pattern.compile("/(.*)/[a-z]*", Pattern.DOTALL);
  private static final Pattern DEPENDS_ON_LOCALE =
      Pattern.compile("(?<!\\\\)\\{(float|double|bigdecimal)}");

  /** What Java would compile, but read otherwise: POSIX classes, Ruby's \h, a class in a class. */
  private static final Pattern READ_OTHERWISE =
      Pattern.compile("\\\\[hH]|\\[[^]]*(\\[|&&)|\\[\\^?]");

  private static final int LENIENT =
      Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE | Pattern.DOTALL | Pattern.MULTILINE;
  private static final int MOST_READS = 200_000;

  private final Map<String, Set<String>> parameterTypes = new HashMap<>();
  private final Map<String, List<Pattern>> expressions = new HashMap<>();
  private final Map<String, List<Pattern>> regexes = new HashMap<>();
  private @Nullable ExpressionFactory factory;

  void defineParameterType(String name, List<String> alternatives) {
    if (parameterTypes.computeIfAbsent(name, _ -> new LinkedHashSet<>()).addAll(alternatives)) {
      factory = null;
      expressions.clear();
    }
  }

  boolean cannotMatch(String source, boolean isRegex, String text) {
    List<Pattern> readings =
        isRegex
            ? regexes.computeIfAbsent(source, PatternCheck::regexReadings)
            : expressions.computeIfAbsent(source, this::expressionReadings);
    try {
      for (Pattern reading : readings) {
        if (reading.matcher(new MeteredText(text, MOST_READS)).find()) {
          return false;
        }
      }
      return !readings.isEmpty();
    } catch (MeteredText.SpentException | StackOverflowError _) {
      // It is too costly to try again on every step.
      (isRegex ? regexes : expressions).put(source, List.of());
      return false;
    }
  }

  private static List<Pattern> regexReadings(String source) {
    if (READ_OTHERWISE.matcher(source).find() || !MeteredText.bounds(source)) {
      return List.of();
    }
    Matcher slashed = SLASHED.matcher(source);
    return slashed.matches() ? readings(slashed.group(1)) : readings(source);
  }

  private List<Pattern> expressionReadings(String source) {
    // The library would take these for regexes.
    if (source.startsWith("^") || source.endsWith("$") || source.startsWith("/")) {
      return List.of();
    }
    try {
      String anyNumber = DEPENDS_ON_LOCALE.matcher(source).replaceAll("{}");
      Pattern regex = factory().createExpression(anyNumber).getRegexp();
      return MeteredText.bounds(regex.pattern())
          ? List.of(regex, Pattern.compile(regex.pattern()))
          : List.of();
    } catch (CucumberExpressionException | IllegalArgumentException | StackOverflowError _) {
      return List.of();
    }
  }

  private static List<Pattern> readings(String regex) {
    try {
      var readings = new ArrayList<Pattern>();
      readings.add(Pattern.compile(regex));
      readings.add(Pattern.compile(regex, LENIENT | Pattern.UNICODE_CHARACTER_CLASS));
      if (regex.contains("\n")) {
        readings.add(Pattern.compile(regex, LENIENT | Pattern.COMMENTS));
      }
      return readings;
    } catch (PatternSyntaxException _) {
      return List.of();
    }
  }

  private ExpressionFactory factory() {
    if (factory == null) {
      var registry = new ParameterTypeRegistry(Locale.ENGLISH);
      parameterTypes.forEach((name, alternatives) -> define(registry, name, alternatives));
      factory = new ExpressionFactory(registry);
    }
    return factory;
  }

  private static void define(
      ParameterTypeRegistry registry, String name, Set<String> alternatives) {
    if (alternatives.stream().anyMatch(READ_OTHERWISE.asPredicate())) {
      return;
    }
    try {
      Transformer<String> asItIs = text -> text;
      registry.defineParameterType(
          new ParameterType<>(name, List.copyOf(alternatives), String.class, asItIs, false, false));
    } catch (CucumberExpressionException _) {
      // A built-in type stays as it is, and an expression with an illegal name is not judged.
    }
  }
}
