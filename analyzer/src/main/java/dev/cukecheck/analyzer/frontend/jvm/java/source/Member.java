package dev.cukecheck.analyzer.frontend.jvm.java.source;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;

/**
 * A field, enum constant, method or constructor.
 *
 * @param node what bears its name: for a field, the declarator
 * @param declaration what bears its modifiers, which several fields may share
 */
public record Member(JavaClass owner, SyntaxNode node, SyntaxNode declaration) {

  public String name() {
    return node.textOf("name");
  }

  public List<Annotation> annotations() {
    return Annotation.on(declaration, owner);
  }

  public boolean isStatic() {
    return isImplicitConstant() || Nodes.hasModifier(declaration, "static");
  }

  public boolean isPrivateStatic() {
    return isStatic() && Nodes.hasModifier(declaration, "private");
  }

  public boolean isFinal() {
    return isImplicitConstant() || Nodes.hasModifier(declaration, "final");
  }

  private boolean isImplicitConstant() {
    return declaration.is("constant_declaration") || declaration.is("enum_constant");
  }
}
