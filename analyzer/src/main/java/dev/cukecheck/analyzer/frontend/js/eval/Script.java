package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.js.syntax.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A parsed source, and what one pass over it shows.
 *
 * @param valueNames the names that it uses as values, outside its imports
 * @param specifiers the modules that it is sure to import
 */
record Script(
    SourceFile source,
    Set<String> valueNames,
    Set<String> assignedVariables,
    Set<String> assignedProperties,
    List<String> specifiers) {

  static Script parse(String path, String text) {
    SourceFile source = Dialects.parse(path, text, Scripts.isTypeScript(path));
    var script =
        new Script(source, new HashSet<>(), new HashSet<>(), new HashSet<>(), new ArrayList<>());
    source.root().descend(script::note);
    for (SyntaxNode statement : source.root().children()) {
      if (statement.field("source") != null && !script.isErased(statement)) {
        script.specifiers.add(Nodes.name(statement, "source"));
      }
    }
    return script;
  }

  /** Whether TypeScript drops an import or re-export, which it does when no value comes of it. */
  boolean isErased(SyntaxNode statement) {
    if (statement.child("type") != null || statement.child("typeof") != null) {
      return true;
    }
    SyntaxNode clause = statement.child("import_clause");
    return clause != null
        && Scripts.isTypeScript(source.path())
        && Imports.bindings(clause).stream()
            .noneMatch(binding -> valueNames.contains(binding.local()));
  }

  private boolean note(SyntaxNode node) {
    switch (node.type()) {
      case "identifier", "shorthand_property_identifier" -> valueNames.add(node.text());
      case "assignment_expression", "augmented_assignment_expression" ->
          noteTarget(node.field("left"));
      case "update_expression" -> noteTarget(node.field("argument"));
      case "import_statement",
          "type_annotation",
          "type_arguments",
          "type_alias_declaration",
          "interface_declaration",
          "implements_clause",
          "nested_type_identifier",
          "type_query",
          "ambient_declaration" -> {
        return false;
      }
      default -> {}
    }
    return true;
  }

  private void noteTarget(@Nullable SyntaxNode target) {
    if (target != null) {
      assignedVariables.addAll(Nodes.declaredNames(Nodes.unwrap(target)));
      String object = Nodes.name(target, "object");
      if (!object.equals("exports") && !object.equals("module.exports")) {
        assignedProperties.add(
            Nodes.name(target, target.is("subscript_expression") ? "index" : "property"));
      }
    }
  }
}
