package dev.cukecheck.analyzer.frontend.js.handler;

import dev.cukecheck.analyzer.frontend.kit.CodeBuilder;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Code;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Declares names on entering a function or block, since JavaScript hoists them. */
final class Hoisting {
  static final Set<String> FUNCTIONS =
      Set.of(
          "arrow_function",
          "function_expression",
          "function_declaration",
          "generator_function",
          "generator_function_declaration",
          "method_definition");

  private final CodeBuilder builder;

  Hoisting(CodeBuilder builder) {
    this.builder = builder;
  }

  /** Declares every {@code var} below a node, short of inner functions. */
  void hoistVars(SyntaxNode node) {
    node.descend(
        inner -> {
          if (inner.is("variable_declaration")) {
            declarators(inner);
          } else if (inner.is("for_in_statement") && inner.child("var") != null) {
            pattern(inner.field("left"));
          }
          return !inner.is("expression_statement") && !FUNCTIONS.contains(inner.type());
        });
  }

  /** Declares what belongs to this block, loop, switch or catch clause alone. */
  void enter(SyntaxNode block) {
    if (block.is("catch_clause")) {
      pattern(block.field("parameter"));
    } else if (block.child("const") != null || block.child("let") != null) {
      pattern(block.field("left"));
    }
    for (SyntaxNode child : block.allChildren()) {
      switch (child.type()) {
        case "lexical_declaration" -> declarators(child);
        case "function_declaration", "generator_function_declaration", "class_declaration" ->
            pattern(child.field("name"));
        case "switch_case", "switch_default" -> enter(child);
        default -> {}
      }
    }
  }

  private void declarators(SyntaxNode declaration) {
    declaration.children().forEach(declarator -> pattern(declarator.field("name")));
  }

  void pattern(@Nullable SyntaxNode pattern) {
    if (pattern == null) {
      return;
    }
    switch (pattern.type()) {
      case "identifier", "type_identifier", "shorthand_property_identifier_pattern" ->
          builder.declare(pattern.text());
      case "pair_pattern" -> pattern(pattern.field("value"));
      case "assignment_pattern", "object_assignment_pattern" -> pattern(pattern.field("left"));
      default -> pattern.children().forEach(this::pattern);
    }
  }

  /** Whether a parameter only picks properties, as {@code ({ page, request: api })} does. */
  static boolean picksProperties(SyntaxNode pattern) {
    return pattern.is("object_pattern")
        && pattern.children().stream()
            .allMatch(
                pick ->
                    pick.is("shorthand_property_identifier_pattern")
                        || (pick.is("pair_pattern")
                            && pick.children().getFirst().is("property_identifier")
                            && pick.children().getLast().is("identifier")));
  }

  /** Reads the picked names as members of one parameter, so that their order is immaterial. */
  Code pickedFrom(SyntaxNode pattern) {
    Code object = builder.unnamed();
    for (SyntaxNode pick : pattern.children()) {
      boolean renamed = pick.is("pair_pattern");
      String property = (renamed ? pick.children().getFirst() : pick).text();
      String name = (renamed ? pick.children().getLast() : pick).text();
      builder.alias(name, new Code.Member(object, property));
    }
    return object;
  }
}
