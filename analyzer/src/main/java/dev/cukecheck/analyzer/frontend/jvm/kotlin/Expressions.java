package dev.cukecheck.analyzer.frontend.jvm.kotlin;

import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.binary;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.field;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.identifier;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.invocation;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.name;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.nameOf;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.node;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.parts;

import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Translates expressions. One that Java lacks keeps its own type, so its value is unknown, and
 * handlers that differ in it stay different.
 */
final class Expressions {
  private static final Set<String> BINARY =
      Set.of(
          "additive_expression",
          "multiplicative_expression",
          "comparison_expression",
          "equality_expression",
          "conjunction_expression",
          "disjunction_expression");

  final Signatures signatures;
  final Statements statements;

  @SuppressWarnings("NullAway") // The others only store this one until it is whole.
  Expressions(Map<String, String> aliases) {
    signatures = new Signatures(aliases, this::of);
    statements = new Statements(signatures, this::of);
  }

  SyntaxNode of(SyntaxNode node) {
    List<SyntaxNode> parts = parts(node);
    return switch (node.type()) {
      case "simple_identifier", "interpolated_identifier" ->
          node.text().equals("this") ? node(node, "this") : identifier(node, nameOf(node));
      // The parser is given an empty array as an empty string.
      case "string_literal" ->
          node.text().equals("[]")
              ? node(node, "array_initializer")
              : StringLiterals.string(node, this::of);
      case "character_literal" -> StringLiterals.character(node);
      case "integer_literal", "hex_literal", "long_literal" ->
          node(node, "decimal_integer_literal");
      case "real_literal" -> node(node, "decimal_floating_point_literal");
      case "boolean_literal" -> node(node, node.text());
      case "null" -> node(node, "null_literal");
      case "this_expression" -> parts.isEmpty() ? node(node, "this") : kept(node);
      case "super_expression" -> node.spelled("super", "super");
      case "user_type" -> signatures.type(node);
      case "lambda_literal" -> statements.lambda(node, false);
      case "anonymous_function" -> statements.function(node);
      case "statements" -> node.derive("block", parts.stream().map(statements::statement).toList());
      case "if_expression" -> statements.branch(node, "ternary_expression", this::arm);
      case "when_expression", "try_expression", "jump_expression" -> statements.statement(node);
      case "callable_reference" -> reference(node);
      default -> parts.isEmpty() ? kept(node) : compound(node, parts);
    };
  }

  List<SyntaxNode> arguments(@Nullable SyntaxNode list) {
    var arguments = new ArrayList<SyntaxNode>();
    for (SyntaxNode argument : parts(list)) {
      List<SyntaxNode> parts = parts(argument);
      SyntaxNode value = parts.isEmpty() ? argument : of(parts.getLast());
      arguments.add(
          argument.child("=") == null
              ? value
              : node(
                  argument,
                  "named_argument",
                  field("key", argument.spelled("key", nameOf(argument.firstChild()))),
                  field("value", value)));
    }
    return arguments;
  }

  private SyntaxNode compound(SyntaxNode node, List<SyntaxNode> parts) {
    SyntaxNode first = parts.getFirst();
    SyntaxNode last = parts.getLast();
    String operator =
        node.allChildren().stream()
            .filter(token -> !parts.contains(token))
            .map(SyntaxNode::type)
            .findFirst()
            .orElse("");
    if (BINARY.contains(node.type()) && parts.size() == 2) {
      return binary(node, of(first), operator, of(last));
    }
    return switch (node.type()) {
      case "parenthesized_expression", "interpolated_expression" ->
          parts.size() == 1 ? of(first) : kept(node);
      case "call_expression" -> call(node, first, last);
      case "navigation_expression" -> navigation(node, of(first), last);
      case "indexing_expression" -> indexing(node, of(first), last);
      case "directly_assignable_expression" -> assignable(parts);
      case "assignment" ->
          node.derive(
              "assignment_expression", binary(node, of(first), operator, of(last)).allChildren());
      case "infix_expression" ->
          parts.size() == 3
              ? invocation(node, of(first), nameOf(parts.get(1)), List.of(of(last)))
              : kept(node);
      case "range_expression" -> {
        boolean open = node.file().text().substring(first.end(), last.start()).contains("..<");
        yield invocation(node, of(first), open ? "until" : "rangeTo", List.of(of(last)));
      }
      case "prefix_expression", "postfix_expression" -> unary(node, operator, last);
      default -> kept(node);
    };
  }

  private SyntaxNode unary(SyntaxNode node, String operator, SyntaxNode operand) {
    // The grammar lets a prefix take in a whole binary expression, whose value is then unknown.
    if (BINARY.contains(operand.type())) {
      return kept(node);
    }
    return switch (operator) {
      case "!!", "" -> of(operand);
      case "++", "--" ->
          node.is("prefix_expression")
              ? node(node, "update_expression", node.token(operator), of(operand))
              : node(node, "update_expression", of(operand), node.token(operator));
      default ->
          node(
              node,
              "unary_expression",
              field("operator", node.token(operator)),
              field("operand", of(operand)));
    };
  }

  private SyntaxNode arm(SyntaxNode body) {
    List<SyntaxNode> inner = parts(body.child("{") == null ? body : body.child("statements"));
    return inner.size() == 1 ? of(inner.getFirst()) : statements.block(body);
  }

  /** The grammar reads {@code f(a) { b }} as a call of the result of {@code f(a)}. */
  private SyntaxNode call(SyntaxNode node, SyntaxNode head, SyntaxNode suffix) {
    boolean split =
        head.is("call_expression")
            && suffix.child("value_arguments") == null
            && parts(head).getLast().child("annotated_lambda") == null;
    SyntaxNode callee = split ? parts(head).getFirst() : head;
    SyntaxNode round = split ? parts(head).getLast() : suffix;
    SyntaxNode types = round.child("type_arguments");
    List<SyntaxNode> arguments = arguments(round.child("value_arguments"));
    for (SyntaxNode lambda : parts(suffix.child("annotated_lambda"), "lambda_literal")) {
      arguments.add(statements.lambda(lambda, parts(types).size() == 1).inField("trailing"));
    }
    SyntaxNode target = of(callee);
    SyntaxNode call =
        switch (target.type()) {
          case "identifier" -> invocation(node, null, target.text(), arguments);
          case "field_access" ->
              invocation(node, target.field("object"), target.textOf("field"), arguments);
          default -> invocation(node, target, "invoke", arguments);
        };
    var children = new ArrayList<>(call.allChildren());
    if (types != null) {
      children.add(of(types).inField("type_arguments"));
    }
    return node.derive(call.type(), children);
  }

  private SyntaxNode navigation(SyntaxNode place, SyntaxNode object, SyntaxNode suffix) {
    String name = nameOf(suffix.firstChild());
    if (suffix.child("class") != null) {
      return node(place, "class_literal", object);
    }
    if (suffix.child("::") != null) {
      return node(place, "method_reference", object, identifier(suffix, name));
    }
    if (name.equals("name") && object.is("method_reference")) {
      String member = object.children().getLast().text();
      // A constructor's name is not that of its class.
      if (member.matches("[a-z]\\w*+")) {
        return place.spelled("string_literal", Spellings.quoted(member));
      }
    }
    if (name.equals("Companion") || (name.equals("java") && object.is("class_literal"))) {
      return object;
    }
    return node(
        place, "field_access", field("object", object), field("field", identifier(suffix, name)));
  }

  private SyntaxNode reference(SyntaxNode node) {
    SyntaxNode owner = node.child("type_identifier");
    SyntaxNode object =
        owner == null || owner.text().equals("this")
            ? node.spelled("this", "this")
            : identifier(owner, nameOf(owner));
    return node.child("class") != null
        ? node(node, "class_literal", object)
        : node(node, "method_reference", object, name(node, "simple_identifier"));
  }

  private SyntaxNode indexing(SyntaxNode place, SyntaxNode array, SyntaxNode suffix) {
    List<SyntaxNode> indexes = parts(suffix);
    SyntaxNode index = indexes.size() == 1 ? of(indexes.getFirst()) : kept(suffix);
    return node(place, "array_access", field("array", array), field("index", index));
  }

  private SyntaxNode assignable(List<SyntaxNode> parts) {
    SyntaxNode target = of(parts.getFirst());
    for (SyntaxNode suffix : parts.subList(1, parts.size())) {
      target =
          suffix.is("indexing_suffix")
              ? indexing(suffix, target, suffix)
              : navigation(suffix, target, suffix);
    }
    return target;
  }

  /** Some of Kotlin's node types are Java's too, with other children, so all get a prefix. */
  private SyntaxNode kept(SyntaxNode node) {
    return node.derive(
        "kotlin " + node.type(),
        node.allChildren().stream()
            .map(part -> part.isNamed() || part.is("null") ? of(part) : part)
            .toList());
  }
}
