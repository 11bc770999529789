package dev.cukecheck.analyzer.pattern;

import dev.cukecheck.analyzer.pattern.regex.InvalidRegexException;
import dev.cukecheck.analyzer.pattern.regex.StepRegex;
import io.cucumber.cucumberexpressions.CucumberExpressionException;
import io.cucumber.cucumberexpressions.CucumberExpressionParser;
import io.cucumber.cucumberexpressions.Node;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The regex that a runner makes of a Cucumber Expression. The official parser reads the expression;
 * the regex is put together here, because parameter types are written for the runner's own engine.
 */
record ExpressionRegex(Function<String, List<String>> types) {
  private static final CucumberExpressionParser PARSER = new CucumberExpressionParser();

  /** Plain words and parameters, as most expressions are. They need no parser. */
  private static final Pattern SIMPLE = Pattern.compile("(?:[^\\\\(){}/]++|\\{\\w*+})*+");

  /** Throws {@link InvalidRegexException} for an expression that runners refuse. */
  String translate(String expression) {
    if (SIMPLE.matcher(expression).matches()) {
      String[] parts = expression.replace('}', '{').split("\\{", -1);
      Arrays.setAll(
          parts, i -> i % 2 == 0 ? StepRegex.quote(parts[i]) : group(types.apply(parts[i])));
      return "^" + String.join("", parts) + "$";
    }
    try {
      return "^" + regexOf(PARSER.parse(expression)) + "$";
    } catch (CucumberExpressionException e) {
      // The library's message draws the expression and a pointer; the cause follows them.
      List<String> lines = String.valueOf(e.getMessage()).lines().toList();
      throw new InvalidRegexException(lines.size() > 4 ? lines.get(4) : String.join(" ", lines));
    }
  }

  private String regexOf(Node node) {
    return switch (node.type()) {
      case TEXT_NODE -> StepRegex.quote(textOf(node));
      case PARAMETER_NODE -> group(types.apply(textOf(node)));
      case OPTIONAL_NODE -> {
        refuseIf(
            has(node, Node.Type.PARAMETER_NODE), "An optional may not contain a parameter type.");
        refuseIf(
            has(node, Node.Type.OPTIONAL_NODE), "An optional may not contain another optional.");
        refuseIf(!has(node, Node.Type.TEXT_NODE), "An optional must contain some text.");
        yield "(?:" + join(node, "") + ")?";
      }
      case ALTERNATION_NODE -> "(?:" + join(node, "|") + ")";
      case ALTERNATIVE_NODE -> {
        refuseIf(
            !has(node, Node.Type.TEXT_NODE),
            "Each side of a '/' needs text of its own; escape a plain slash with a backslash.");
        yield join(node, "");
      }
      case EXPRESSION_NODE -> join(node, "");
    };
  }

  private String join(Node parent, String separator) {
    return childrenOf(parent).stream().map(this::regexOf).collect(Collectors.joining(separator));
  }

  /** The capturing group for a parameter whose type has these regexes. */
  static String group(List<String> sources) {
    return sources.size() == 1
        ? "(" + sources.getFirst() + ")"
        : "((?:" + String.join(")|(?:", sources) + "))";
  }

  private static void refuseIf(boolean broken, String reason) {
    if (broken) {
      throw new InvalidRegexException(reason);
    }
  }

  private static boolean has(Node node, Node.Type type) {
    return childrenOf(node).stream().anyMatch(child -> child.type() == type);
  }

  private static List<Node> childrenOf(Node node) {
    return Objects.requireNonNullElse(node.nodes(), List.of());
  }

  private static String textOf(Node node) {
    String token = node.token();
    return token != null
        ? token
        : childrenOf(node).stream().map(ExpressionRegex::textOf).collect(Collectors.joining());
  }
}
