package dev.cukecheck.analyzer.frontend.jvm.java.source;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;

/**
 * A field, enum constant, method or constructor.
 *
 * @param node what bears its name: for a field, the declarator
 * @param declaration what bears its modifiers, which several fields may share
 */
public record Member(JavaClass owner, SyntaxNode node, SyntaxNode declaration) {

  public String name() {
    return Syntax.text(node, "name");
  }

  public boolean isStatic() {
    return isImplicitConstant() || Syntax.hasModifier(declaration, "static");
  }

  public boolean isFinal() {
    return isImplicitConstant() || Syntax.hasModifier(declaration, "final");
  }

  private boolean isImplicitConstant() {
    return declaration.is("constant_declaration") || declaration.is("enum_constant");
  }
}
