package dev.cukecheck.analyzer.pattern;

import io.cucumber.cucumberexpressions.KeyboardFriendlyDecimalFormatSymbols;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Cucumber Expressions, as the official grammar reads them. */
public enum CucumberExpressions implements ExpressionSyntax {
  STANDARD,
  /** Decimals are written as the feature's language does, and classes cover all of Unicode. */
  LOCALIZED;

  private static final String DOUBLE_QUOTED = "\"([^\"\\\\]*(\\\\.[^\"\\\\]*)*)\"";
  private static final String SINGLE_QUOTED = DOUBLE_QUOTED.replace('"', '\'');
  private static final String DECIMAL = "[-+]?(?:\\d+(?:\\.\\d+)?|\\.\\d+)(?:[E][-+]?\\d+)?";
  private static final Set<String> INTEGERS = Set.of("int", "byte", "short", "long", "biginteger");
  private static final Set<String> DECIMALS = Set.of("float", "double", "bigdecimal");
  private static final Map<String, List<String>> TEXTS =
      Map.of(
          "",
          List.of(".*"),
          "word",
          List.of("[^\\s]+"),
          "string",
          List.of(DOUBLE_QUOTED + "|" + SINGLE_QUOTED));

  public static boolean isBuiltIn(String type) {
    return INTEGERS.contains(type) || DECIMALS.contains(type) || TEXTS.containsKey(type);
  }

  static boolean isDecimal(String type) {
    return DECIMALS.contains(type);
  }

  @Override
  public String toRegex(String expression, Function<String, List<String>> types) {
    return new ExpressionRegex(types).translate(expression);
  }

  @Override
  public String flags() {
    return this == LOCALIZED ? "U" : "";
  }

  @Override
  public Map<String, List<String>> builtInTypes(Set<String> languages) {
    List<String> decimals = this == LOCALIZED ? decimalsOf(languages) : List.of(DECIMAL);
    var types = new HashMap<>(TEXTS);
    INTEGERS.forEach(name -> types.put(name, List.of("-?\\d+", "\\d+")));
    DECIMALS.forEach(name -> types.put(name, decimals));
    return types;
  }

  private static List<String> decimalsOf(Set<String> languages) {
    return (languages.isEmpty() ? Set.of("en") : languages)
        .stream()
            .map(language -> KeyboardFriendlyDecimalFormatSymbols.getInstance(Locale.of(language)))
            .map(
                symbols ->
                    "[-+]?(?:\\d+(?:[%1$s]\\d+)*(?:[%2$s]\\d+)?|[%2$s]\\d+)(?:[E][-+]?\\d+)?"
                        .formatted(symbols.getGroupingSeparator(), symbols.getDecimalSeparator()))
            .distinct()
            .sorted()
            .toList();
  }
}
