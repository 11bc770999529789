package dev.cukecheck.analyzer.frontend.jvm.java.source;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import java.util.Optional;

/** An annotation, and the class in which its names are looked up. */
public record Annotation(SyntaxNode node, JavaClass owner) {

  /** The annotations on a declaration. */
  public static List<Annotation> on(SyntaxNode declaration, JavaClass owner) {
    SyntaxNode modifiers = declaration.child("modifiers");
    return modifiers == null ? List.of() : within(modifiers, owner);
  }

  static boolean isOne(SyntaxNode node) {
    return node.is("annotation") || node.is("marker_annotation");
  }

  /** The annotations among this one's values, as in the container of a repeated annotation. */
  public List<Annotation> nested() {
    SyntaxNode arguments = node.field("arguments");
    return arguments == null ? List.of() : within(arguments, owner);
  }

  /** The name as it is written. */
  public String name() {
    SyntaxNode name = node.field("name");
    return name == null ? "" : Nodes.dotted(name);
  }

  public String simpleName() {
    return Nodes.simpleName(name());
  }

  /** The qualified names that it may have. */
  public List<String> meanings() {
    return owner.unit().meaningsOf(name());
  }

  /** The expression that is given for an element. */
  public Optional<SyntaxNode> element(String element) {
    for (SyntaxNode argument : node.childrenOf("arguments")) {
      boolean isPair = argument.is("element_value_pair");
      if (element.equals(isPair ? argument.textOf("key") : "value")) {
        return Optional.ofNullable(isPair ? argument.field("value") : argument);
      }
    }
    return Optional.empty();
  }

  private static List<Annotation> within(SyntaxNode node, JavaClass owner) {
    return node.outermost(Annotation::isOne).stream()
        .map(found -> new Annotation(found, owner))
        .toList();
  }
}
