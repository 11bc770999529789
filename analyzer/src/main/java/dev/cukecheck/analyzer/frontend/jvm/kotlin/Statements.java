package dev.cukecheck.analyzer.frontend.jvm.kotlin;

import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.after;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.declarator;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.field;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.identifier;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.invocation;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.name;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.node;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.parts;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Translates statements, and the functions and lambdas that hold them. */
record Statements(Signatures signatures, UnaryOperator<SyntaxNode> expression) {
  private static final Set<String> CONTROL =
      Set.of("if_expression", "when_expression", "try_expression", "jump_expression");

  /** The statements between a node's braces, or its one statement. */
  SyntaxNode block(SyntaxNode holder) {
    return holder.derive("block", statementsOf(holder));
  }

  /** A block, or the expression after an equals sign. */
  @Nullable SyntaxNode functionBody(SyntaxNode function) {
    SyntaxNode body = function.child("function_body");
    if (body == null) {
      return null;
    }
    SyntaxNode result = after(body, "=");
    return result == null ? block(body) : expression.apply(result);
  }

  /** A function with {@code fun}, as a lambda. */
  SyntaxNode function(SyntaxNode node) {
    return lambda(
        node, signatures.parameters(node.child("function_value_parameters")), functionBody(node));
  }

  /** A lambda in braces. It has the parameter {@code it} if it uses that, or is known to. */
  SyntaxNode lambda(SyntaxNode node, boolean takesOne) {
    var parameters = new ArrayList<SyntaxNode>();
    var body = new ArrayList<SyntaxNode>();
    for (SyntaxNode written : parts(node.child("lambda_parameters"))) {
      if (written.is("multi_variable_declaration")) {
        SyntaxNode whole = identifier(written, "component source " + parameters.size());
        parameters.add(node(written, "formal_parameter", field("name", whole)));
        body.add(variables(written, whole));
      } else {
        parameters.add(signatures.parameter(written, null, null));
      }
    }
    if (node.child("->") == null && (takesOne || usesIt(node))) {
      parameters.add(node(node, "formal_parameter", field("name", identifier(node, "it"))));
    }
    List<SyntaxNode> written = parts(node.child("statements"));
    body.addAll(statementsOf(node));
    boolean isValue = body.size() == 1 && written.size() == 1 && !isControl(written.getFirst());
    return lambda(node, parameters, isValue ? body.getFirst() : node.derive("block", body));
  }

  private static SyntaxNode lambda(
      SyntaxNode place, List<SyntaxNode> parameters, @Nullable SyntaxNode body) {
    return node(
        place,
        "lambda_expression",
        field("parameters", place.derive("formal_parameters", parameters)),
        field("body", body));
  }

  private static boolean isControl(SyntaxNode node) {
    return CONTROL.contains(node.type())
        || node.type().endsWith("_statement")
        || node.type().endsWith("_declaration");
  }

  private static boolean usesIt(SyntaxNode lambda) {
    return lambda
        .outermost(
            node ->
                isIt(node)
                    || node.is("navigation_suffix")
                    || node.is("variable_declaration")
                    || (node.is("lambda_literal")
                        && !node.equals(lambda)
                        && parts(node.child("lambda_parameters")).stream()
                            .allMatch(parameter -> parameter.anyMatch(Statements::isIt))))
        .stream()
        .anyMatch(Statements::isIt);
  }

  private static boolean isIt(SyntaxNode node) {
    return node.type().endsWith("_identifier") && node.text().equals("it");
  }

  private List<SyntaxNode> statementsOf(SyntaxNode holder) {
    boolean bare = holder.is("control_structure_body") && holder.child("{") == null;
    return parts(bare ? holder : holder.child("statements")).stream()
        .filter(node -> !node.is("label") && !node.is("annotation"))
        .map(this::statement)
        .toList();
  }

  SyntaxNode statement(SyntaxNode node) {
    return switch (node.type()) {
      case "property_declaration" -> {
        SyntaxNode delegate = node.child("property_delegate");
        SyntaxNode value = delegate == null ? after(node, "=") : delegate;
        yield variables(
            Objects.requireNonNullElse(
                node.child("multi_variable_declaration"),
                Objects.requireNonNullElse(node.child("variable_declaration"), node)),
            value == null ? null : expression.apply(value));
      }
      case "function_declaration" ->
          node(
              node,
              "local_variable_declaration",
              declarator(node, name(node, "simple_identifier"), function(node)));
      case "if_expression" -> branch(node, "if_statement", this::block);
      case "when_expression" -> choice(node);
      case "try_expression" -> attempt(node);
      case "for_statement" -> forEach(node);
      case "while_statement", "do_while_statement" ->
          node(
              node,
              node.is("while_statement") ? "while_statement" : "do_statement",
              field("condition", inParentheses(node, "(")),
              field("body", bodyOf(node)));
      case "jump_expression" -> jump(node);
      default -> expression.apply(node);
    };
  }

  /** An {@code if}, as a statement or as a conditional expression. */
  SyntaxNode branch(SyntaxNode node, String type, UnaryOperator<SyntaxNode> arm) {
    SyntaxNode consequence = after(node, ")");
    SyntaxNode alternative = after(node, "else");
    return node(
        node,
        type,
        field("condition", inParentheses(node, "(")),
        consequence == null ? null : field("consequence", arm.apply(consequence)),
        alternative == null ? null : field("alternative", arm.apply(alternative)));
  }

  /** Declares one variable, or one for each component of a value. */
  private SyntaxNode variables(SyntaxNode written, @Nullable SyntaxNode value) {
    if (!written.is("multi_variable_declaration")) {
      SyntaxNode variable = declarator(written, name(written, "simple_identifier"), value);
      // The declared type can decide what a generic call gives.
      return node(
          written, "local_variable_declaration", signatures.declaredType(written), variable);
    }
    SyntaxNode whole = identifier(written, "component source");
    var declarators = new ArrayList<>(List.of(declarator(written, whole, value)));
    for (SyntaxNode one : parts(written)) {
      SyntaxNode component = invocation(one, whole, "component" + declarators.size(), List.of());
      declarators.add(declarator(one, name(one, "simple_identifier"), component));
    }
    return written.derive("local_variable_declaration", declarators);
  }

  private SyntaxNode forEach(SyntaxNode node) {
    SyntaxNode several = node.child("multi_variable_declaration");
    SyntaxNode name =
        name(
            Objects.requireNonNullElse(node.child("variable_declaration"), node),
            several == null ? "simple_identifier" : "");
    SyntaxNode body = bodyOf(node);
    return node(
        node,
        "enhanced_for_statement",
        name,
        field("value", inParentheses(node, "in")),
        field(
            "body", several == null ? body : node(node, "block", variables(several, name), body)));
  }

  private SyntaxNode choice(SyntaxNode node) {
    var arms = new ArrayList<SyntaxNode>();
    for (SyntaxNode entry : parts(node, "when_entry")) {
      var arm = new ArrayList<>(parts(entry, "when_condition").stream().map(expression).toList());
      arm.add(Objects.requireNonNullElse(bodyOf(entry), node(entry, "block")));
      arms.add(entry.derive("switch_rule", arm));
    }
    SyntaxNode subject = node.child("when_subject");
    return node(
        node,
        "switch_expression",
        subject == null ? null : field("condition", expression.apply(subject)),
        field("body", node.derive("switch_block", arms)));
  }

  private SyntaxNode attempt(SyntaxNode node) {
    var clauses = new ArrayList<>(List.of(block(node).inField("body")));
    for (SyntaxNode clause : parts(node, "catch_block")) {
      SyntaxNode caught =
          node(
              clause,
              "catch_formal_parameter",
              signatures.declaredType(clause),
              name(clause, "simple_identifier"));
      clauses.add(node(clause, "catch_clause", caught, field("body", block(clause))));
    }
    parts(node, "finally_block").forEach(c -> clauses.add(node(c, "finally_clause", block(c))));
    return node.derive("try_statement", clauses);
  }

  private SyntaxNode jump(SyntaxNode node) {
    String keyword = node.allChildren().getFirst().type().replace("@", "");
    return node.derive(
        keyword + "_statement",
        parts(node).stream().filter(part -> !part.is("label")).map(expression).toList());
  }

  private @Nullable SyntaxNode bodyOf(SyntaxNode node) {
    SyntaxNode body = node.child("control_structure_body");
    return body == null ? null : block(body);
  }

  private @Nullable SyntaxNode inParentheses(SyntaxNode node, String opening) {
    SyntaxNode inner = after(node, opening);
    return inner == null ? null : node(inner, "parenthesized_expression", expression.apply(inner));
  }
}
