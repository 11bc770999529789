package dev.cukecheck.analyzer.frontend.jvm.java.source;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import java.util.Objects;

/** The shapes of tree-sitter's Java grammar that several readers need. */
public final class Nodes {
  private Nodes() {}

  static SyntaxNode first(SyntaxNode node) {
    List<SyntaxNode> children = node.children();
    return children.isEmpty() ? node : children.getFirst();
  }

  /** A name or a type without its layout, annotations and type arguments. */
  public static String dotted(SyntaxNode node) {
    return switch (node.type()) {
      case "generic_type" -> dotted(first(node));
      case "scoped_identifier", "scoped_type_identifier", "field_access" ->
          node.children().stream()
              .filter(part -> !Annotation.isOne(part))
              .map(Nodes::dotted)
              .collect(joining("."));
      default -> node.text();
    };
  }

  /** The last part of a dotted name. */
  public static String simpleName(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  public static boolean hasModifier(SyntaxNode declaration, String modifier) {
    SyntaxNode modifiers = declaration.child("modifiers");
    return modifiers != null && modifiers.child(modifier) != null;
  }

  /** The parameters of a method, constructor, record or lambda. */
  public static List<SyntaxNode> parameters(SyntaxNode function) {
    SyntaxNode parameters = function.field("parameters");
    if (parameters == null) {
      return List.of();
    }
    return parameters.is("identifier")
        ? List.of(parameters)
        : parameters.children().stream().filter(node -> !node.is("receiver_parameter")).toList();
  }

  public static String parameterName(SyntaxNode parameter) {
    SyntaxNode declarator =
        Objects.requireNonNullElse(parameter.child("variable_declarator"), parameter);
    return Objects.requireNonNullElse(declarator.field("name"), parameter).text();
  }

  static boolean isVariadic(SyntaxNode function) {
    return parameters(function).stream().anyMatch(node -> node.is("spread_parameter"));
  }

  /** Whether a call with so many arguments could be to this method or constructor. */
  public static boolean takes(SyntaxNode function, int arguments) {
    List<SyntaxNode> parameters = parameters(function);
    long required = parameters.stream().filter(one -> one.field("value") == null).count();
    return isVariadic(function)
        ? arguments >= required - 1
        : arguments >= required && arguments <= parameters.size();
  }
}
