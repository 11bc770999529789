package dev.cukecheck.analyzer.pattern;

import java.text.DecimalFormatSymbols;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Cucumber Expressions from before they had a grammar, when a few textual replacements made the
 * regex. Each constant is named for the first runner that reads them its way.
 */
public enum EarlyExpressions implements ExpressionSyntax {
  JVM_3,
  /** Classes cover all of Unicode, and a parameter can't be optional or an alternative. */
  JVM_4_0,
  /** Adds the anonymous parameter. */
  JVM_4_2,
  /** Up to 6: a decimal needs no fraction, and is written as the feature's language does. */
  JVM_5,
  /** Any name makes a parameter. */
  JS_2,
  /** Cucumber.js 3 and 4. */
  JS_3,
  /** Also the Cypress plug-in that builds on it. */
  JS_5,
  JS_6,
  RUBY_3,
  /** Cucumber-Ruby 4 and 5. */
  RUBY_4;

  @Override
  public String toRegex(String expression, Function<String, List<String>> types) {
    return new EarlyExpressionRegex(this).translate(expression, types);
  }

  @Override
  public String flags() {
    return isJvm() && this != JVM_3 ? "U" : "";
  }

  @Override
  public Map<String, List<String>> builtInTypes(Set<String> languages) {
    Map<String, List<String>> today = CucumberExpressions.STANDARD.builtInTypes(Set.of());
    var types = new HashMap<>(today);
    List<String> decimals = decimals(languages);
    types.replaceAll((name, regexes) -> CucumberExpressions.isDecimal(name) ? decimals : regexes);
    if (!isJvm()) {
      types.keySet().retainAll(Set.of("int", "float", "word", "string", ""));
    }
    if (!hasAnonymousType()) {
      types.remove("");
    }
    if (this == JVM_3 || this == JS_3 || this == RUBY_3) {
      types.put("word", List.of("\\w+"));
    } else if (this == JS_2) {
      types.keySet().retainAll(Set.of("int", "float"));
      types.put("stringInDoubleQuotes", List.of("\"[^\"]+\""));
    }
    return types;
  }

  @Override
  public List<String> undefinedType() {
    return this == JS_2 ? List.of(".+") : List.of();
  }

  boolean isJvm() {
    return compareTo(JVM_5) <= 0;
  }

  boolean hasAnonymousType() {
    return switch (this) {
      case JVM_3, JVM_4_0, JS_2, JS_3, RUBY_3 -> false;
      case JVM_4_2, JVM_5, JS_5, JS_6, RUBY_4 -> true;
    };
  }

  boolean refusesNestedParameters() {
    return this != JVM_3 && this != JS_2 && this != JS_3;
  }

  private List<String> decimals(Set<String> languages) {
    return switch (this) {
      case JVM_3, JVM_4_0, JVM_4_2 -> List.of("-?\\d*[.,]\\d+");
      // A type registry's configurer, which most often says English, overrides the language.
      case JVM_5 ->
          Stream.concat(Stream.of("en"), languages.stream().sorted())
              .map(language -> DecimalFormatSymbols.getInstance(Locale.of(language)))
              .map(
                  symbols ->
                      "(?=.*\\d)[-+]?(?:\\d+(?:[%s]\\d+)*)?(?:[%s](?=\\d))?\\d*(?:\\d+[%s]-?\\d+)?"
                          .formatted(
                              symbols.getGroupingSeparator(),
                              symbols.getDecimalSeparator(),
                              symbols.getExponentSeparator()))
              .distinct()
              .toList();
      case JS_2 -> List.of("-?\\d*\\.?\\d+");
      case JS_3, JS_5, RUBY_3 -> List.of("-?\\d*\\.\\d+");
      case JS_6, RUBY_4 -> List.of("(?=.*\\d)[-+]?\\d*(?:\\.(?=\\d))?\\d*(?:\\d+E[-+]?\\d+)?");
    };
  }
}
