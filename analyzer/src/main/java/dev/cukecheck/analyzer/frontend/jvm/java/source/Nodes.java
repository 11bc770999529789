package dev.cukecheck.analyzer.frontend.jvm.java.source;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import java.util.Objects;

/** The shapes of tree-sitter's Java grammar that several readers need. */
public final class Nodes {
  private Nodes() {}

  static SyntaxNode first(SyntaxNode node) {
    return Objects.requireNonNullElse(node.firstChild(), node);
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

  /** All before the last part; empty for a simple name. */
  public static String qualifier(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('.')));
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

  /** Whether a call with so many arguments could be to this method or constructor. */
  public static boolean takes(SyntaxNode function, int arguments) {
    List<SyntaxNode> parameters = parameters(function);
    long required = parameters.stream().filter(one -> one.field("value") == null).count();
    return parameters.stream().anyMatch(one -> one.is("spread_parameter"))
        ? arguments >= required - 1
        : arguments >= required && arguments <= parameters.size();
  }
}
