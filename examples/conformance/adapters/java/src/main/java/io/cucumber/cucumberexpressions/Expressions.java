package io.cucumber.cucumberexpressions;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Stands in the library's package, because its tokenizer and constructors are not public. */
public final class Expressions {
  private static final ParameterTypeRegistry TYPES = new ParameterTypeRegistry(Locale.ENGLISH);

  private Expressions() {}

  public static Map<String, ?> match(String expression, String text) {
    return arguments(new CucumberExpression(expression, TYPES), text);
  }

  public static Map<String, ?> matchRegex(String expression, String text) {
    return arguments(new RegularExpression(Pattern.compile(expression), TYPES), text);
  }

  public static List<?> tokens(String expression) {
    return new CucumberExpressionTokenizer()
        .tokenize(expression).stream()
            .map(
                token ->
                    Map.of(
                        "type",
                        token.type,
                        "start",
                        token.start(),
                        "end",
                        token.end(),
                        "text",
                        token.text))
            .toList();
  }

  public static Map<String, ?> ast(String expression) {
    return json(new CucumberExpressionParser().parse(expression));
  }

  public static String regex(String expression) {
    return new CucumberExpression(expression, TYPES).getRegexp().pattern();
  }

  private static Map<String, ?> arguments(Expression expression, String text) {
    return Collections.singletonMap(
        "arguments",
        expression
            .match(text)
            .map(found -> found.stream().map(Expressions::value).toList())
            .orElse(null));
  }

  /** The protocol has big numbers as text, so that no JSON reader rounds them. */
  private static Object value(Argument<?> argument) {
    Object value = argument.getValue();
    return value instanceof BigInteger || value instanceof BigDecimal ? value.toString() : value;
  }

  private static Map<String, ?> json(Node node) {
    var json =
        new HashMap<String, Object>(
            Map.of("type", node.type(), "start", node.start(), "end", node.end()));
    if (node.nodes() == null) {
      json.put("token", node.token());
    } else {
      json.put("nodes", node.nodes().stream().map(Expressions::json).toList());
    }
    return json;
  }
}
