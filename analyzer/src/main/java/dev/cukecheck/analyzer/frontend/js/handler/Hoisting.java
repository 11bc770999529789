package dev.cukecheck.analyzer.frontend.js.handler;

import dev.cukecheck.analyzer.frontend.js.syntax.Nodes;
import dev.cukecheck.analyzer.frontend.kit.CodeBuilder;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Code;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Declares names on entering a function or block, since JavaScript hoists them. */
record Hoisting(CodeBuilder builder) {
  private static final Set<String> FUNCTIONS =
      Set.of(
          "arrow_function",
          "function_expression",
          "function_declaration",
          "generator_function",
          "generator_function_declaration",
          "method_definition");

  /** Declares every {@code var} below a node, short of inner functions. */
  void hoistVars(SyntaxNode node) {
    node.descend(
        inner -> {
          if (inner.is("variable_declaration")) {
            declare(inner);
          } else if (inner.is("for_in_statement") && inner.child("var") != null) {
            declare(inner.field("left"));
          }
          return !inner.is("expression_statement") && !FUNCTIONS.contains(inner.type());
        });
  }

  /** Declares what belongs to this block, loop, switch or catch clause alone. */
  void enter(SyntaxNode block) {
    if (block.is("catch_clause")) {
      declare(block.field("parameter"));
    } else if (block.child("const") != null || block.child("let") != null) {
      declare(block.field("left"));
    }
    for (SyntaxNode child : block.allChildren()) {
      switch (child.type()) {
        case "lexical_declaration",
            "function_declaration",
            "generator_function_declaration",
            "class_declaration" ->
            declare(child);
        case "switch_case", "switch_default" -> enter(child);
        default -> {}
      }
    }
  }

  /** Declares the names of a declaration or binding pattern. */
  void declare(@Nullable SyntaxNode node) {
    Nodes.declaredNames(node).forEach(builder::declare);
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
