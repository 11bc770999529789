package dev.cukecheck.analyzer.frontend.jvm.kotlin;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes apart the nodes of Kotlin's grammar, which has no fields, and builds those of Java's. */
final class Shapes {
  private Shapes() {}

  /** The named children, and {@code null}, which the grammar takes for a keyword. */
  static List<SyntaxNode> parts(@Nullable SyntaxNode node) {
    return node == null
        ? List.of()
        : node.allChildren().stream().filter(part -> part.isNamed() || part.is("null")).toList();
  }

  static List<SyntaxNode> parts(@Nullable SyntaxNode node, String type) {
    return parts(node).stream().filter(part -> part.is(type)).toList();
  }

  /** The child that follows a token. */
  static @Nullable SyntaxNode after(SyntaxNode node, String token) {
    List<SyntaxNode> all = node.allChildren();
    int at = all.indexOf(Objects.requireNonNullElse(node.child(token), node));
    return at < 0 || at + 1 == all.size() ? null : all.get(at + 1);
  }

  /** An identifier's name. One that a syntax error left out is {@code _}. */
  static String nameOf(@Nullable SyntaxNode identifier) {
    String name = identifier == null ? "" : identifier.text().replace("`", "");
    return name.isEmpty() ? "_" : name;
  }

  static boolean hasModifier(SyntaxNode declaration, String word) {
    return parts(declaration.child("modifiers")).stream().anyMatch(one -> one.text().equals(word));
  }

  /** A node in another's place, with those of the children that exist. */
  static SyntaxNode node(SyntaxNode place, String type, @Nullable SyntaxNode... children) {
    return place.derive(type, Arrays.stream(children).filter(Objects::nonNull).toList());
  }

  static @Nullable SyntaxNode field(String name, @Nullable SyntaxNode node) {
    return node == null ? null : node.inField(name);
  }

  static SyntaxNode identifier(SyntaxNode place, String name) {
    return place.spelled("identifier", name);
  }

  /** The name that a declaration gives in its child of this type. */
  static SyntaxNode name(SyntaxNode declaration, String type) {
    SyntaxNode written = declaration.child(type);
    return identifier(Objects.requireNonNullElse(written, declaration), nameOf(written))
        .inField("name");
  }

  static SyntaxNode invocation(
      SyntaxNode place, @Nullable SyntaxNode object, String name, List<SyntaxNode> arguments) {
    return node(
        place,
        "method_invocation",
        field("object", object),
        field("name", identifier(place, name)),
        field("arguments", place.derive("argument_list", arguments)));
  }

  static SyntaxNode binary(SyntaxNode place, SyntaxNode left, String operator, SyntaxNode right) {
    return node(
        place,
        "binary_expression",
        field("left", left),
        field("operator", place.token(operator)),
        field("right", right));
  }

  static SyntaxNode declarator(SyntaxNode place, SyntaxNode name, @Nullable SyntaxNode value) {
    return node(place, "variable_declarator", field("name", name), field("value", value))
        .inField("declarator");
  }
}
