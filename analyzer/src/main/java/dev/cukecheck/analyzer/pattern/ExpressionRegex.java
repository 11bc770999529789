package dev.cukecheck.analyzer.pattern;

import dev.cukecheck.analyzer.pattern.regex.InvalidRegexException;
import dev.cukecheck.analyzer.pattern.regex.StepRegex;
import io.cucumber.cucumberexpressions.CucumberExpressionException;
import io.cucumber.cucumberexpressions.CucumberExpressionParser;
import io.cucumber.cucumberexpressions.Node;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The regex that a runner makes of a Cucumber Expression. The official parser reads the expression;
 * the regex is put together here, because parameter types are written for the runner's own engine.
 */
final class ExpressionRegex {
  private static final CucumberExpressionParser PARSER = new CucumberExpressionParser();

  /** Plain words and parameters, as most expressions are. They need no parser. */
  private static final Pattern SIMPLE = Pattern.compile("(?:[^\\\\(){}/]++|\\{\\w*+})*+");

  private final Function<String, List<String>> types;
  private final StringBuilder regex = new StringBuilder("^");

  /** Throws {@link InvalidRegexException} for an expression that runners refuse. */
  ExpressionRegex(String expression, Function<String, List<String>> types) {
    this.types = types;
    if (SIMPLE.matcher(expression).matches()) {
      String[] parts = expression.replace('}', '{').split("\\{", -1);
      for (int i = 0; i < parts.length; i++) {
        regex.append(i % 2 == 0 ? StepRegex.quote(parts[i]) : group(types.apply(parts[i])));
      }
      return;
    }
    try {
      appendAll(PARSER.parse(expression));
    } catch (CucumberExpressionException e) {
      // The library's message draws the expression and a pointer; the cause follows them.
      List<String> lines = String.valueOf(e.getMessage()).lines().toList();
      throw new InvalidRegexException(lines.size() > 4 ? lines.get(4) : String.join(" ", lines));
    }
  }

  String source() {
    return regex + "$";
  }

  private void append(Node node) {
    switch (node.type()) {
      case TEXT_NODE -> regex.append(StepRegex.quote(textOf(node)));
      case PARAMETER_NODE -> regex.append(group(types.apply(textOf(node))));
      case OPTIONAL_NODE -> {
        refuseIf(
            has(node, Node.Type.PARAMETER_NODE), "An optional may not contain a parameter type.");
        refuseIf(
            has(node, Node.Type.OPTIONAL_NODE), "An optional may not contain another optional.");
        refuseIf(!has(node, Node.Type.TEXT_NODE), "An optional must contain some text.");
        regex.append("(?:");
        appendAll(node);
        regex.append(")?");
      }
      case ALTERNATION_NODE -> {
        String separator = "(?:";
        for (Node alternative : childrenOf(node)) {
          refuseIf(
              !has(alternative, Node.Type.TEXT_NODE),
              "Each side of a '/' needs text of its own; escape a plain slash with a backslash.");
          regex.append(separator);
          appendAll(alternative);
          separator = "|";
        }
        regex.append(')');
      }
      case ALTERNATIVE_NODE, EXPRESSION_NODE -> appendAll(node);
    }
  }

  private void appendAll(Node node) {
    childrenOf(node).forEach(this::append);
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
