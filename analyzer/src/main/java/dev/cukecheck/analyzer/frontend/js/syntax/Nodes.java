package dev.cukecheck.analyzer.frontend.js.syntax;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Small questions about JavaScript's and TypeScript's syntax trees. */
public final class Nodes {
  private static final Set<String> TRANSPARENT =
      Set.of(
          "parenthesized_expression",
          "await_expression",
          "as_expression",
          "satisfies_expression",
          "non_null_expression",
          "instantiation_expression",
          "type_assertion");

  private Nodes() {}

  /** The expression inside parentheses, {@code await} and TypeScript's wrappers. */
  public static SyntaxNode unwrap(SyntaxNode expression) {
    SyntaxNode inner = expression;
    while (TRANSPARENT.contains(inner.type())
        && !inner.children().isEmpty()
        && inner.child("ERROR") == null) {
      inner = inner.is("type_assertion") ? inner.children().getLast() : inner.children().getFirst();
    }
    return inner;
  }

  public static List<SyntaxNode> children(@Nullable SyntaxNode node) {
    return node == null ? List.of() : node.children();
  }

  /** The text of an identifier, or the value of a string, in a field; empty without one. */
  public static String name(SyntaxNode node, String field) {
    SyntaxNode name = node.field(field);
    return name == null ? "" : JsLiterals.string(name);
  }

  /** The last name of what a call or decorator calls, as in {@code steps.define(...)}. */
  public static String calleeName(SyntaxNode site) {
    SyntaxNode call = site.is("decorator") ? site.firstChild() : site;
    SyntaxNode callee = call == null ? null : call.field("function");
    if (callee == null) {
      return "";
    }
    return unwrap(callee).is("identifier")
        ? unwrap(callee).text()
        : name(unwrap(callee), "property");
  }

  /** Whether a member expression or call is written with {@code ?.}. */
  public static boolean isOptional(SyntaxNode link) {
    return link.child("optional_chain") != null || link.child("?.") != null;
  }

  public static boolean isMember(SyntaxNode node) {
    return node.is("member_expression") || node.is("subscript_expression");
  }

  /** The parameters of a function, without TypeScript's {@code this}. */
  public static List<SyntaxNode> parameters(SyntaxNode function) {
    SyntaxNode list = function.field("parameters");
    return list == null
        ? function.fields("parameter")
        : list.children().stream().filter(each -> !patternOf(each).is("this")).toList();
  }

  /** What a parameter or a part of a pattern binds, without its type and its default. */
  public static SyntaxNode patternOf(SyntaxNode parameter) {
    String field = parameter.type().endsWith("assignment_pattern") ? "left" : "pattern";
    return Objects.requireNonNullElse(parameter.field(field), parameter);
  }

  public static @Nullable SyntaxNode defaultOf(SyntaxNode parameter) {
    return parameter.field(parameter.type().endsWith("assignment_pattern") ? "right" : "value");
  }

  /** The variables that a declaration or binding pattern declares. */
  public static List<String> declaredNames(@Nullable SyntaxNode node) {
    if (node == null) {
      return List.of();
    }
    return switch (node.type()) {
      case "identifier", "type_identifier", "shorthand_property_identifier_pattern" ->
          List.of(node.text());
      case "lexical_declaration",
          "variable_declaration",
          "using_declaration",
          "object_pattern",
          "array_pattern",
          "rest_pattern" ->
          node.children().stream().flatMap(child -> declaredNames(child).stream()).toList();
      case "variable_declarator",
          "class_declaration",
          "abstract_class_declaration",
          "function_declaration",
          "generator_function_declaration",
          "enum_declaration",
          "internal_module",
          "module" ->
          declaredNames(node.field("name"));
      case "pair_pattern" -> declaredNames(node.field("value"));
      case "assignment_pattern", "object_assignment_pattern" -> declaredNames(node.field("left"));
      case "export_statement" -> declaredNames(node.field("declaration"));
      default -> List.of();
    };
  }
}
