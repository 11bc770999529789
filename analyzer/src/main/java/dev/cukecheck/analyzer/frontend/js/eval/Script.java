package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.js.syntax.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A parsed source, and what one pass over it shows.
 *
 * @param valueNames the names that it uses as values, outside its imports
 */
record Script(SourceFile source, Set<String> valueNames, Reassignments reassignments) {

  static Script parse(String path, String text) {
    var script = new Script(Dialects.parse(path, text), new HashSet<>(), new Reassignments());
    script.source.root().descend(script::note);
    return script;
  }

  /** The modules that it is sure to import. */
  List<String> specifiers() {
    return source.root().children().stream()
        .filter(statement -> statement.field("source") != null && !isErased(statement))
        .map(statement -> Nodes.name(statement, "source"))
        .toList();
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
          reassignments.add(node.field("left"));
      case "update_expression" -> reassignments.add(node.field("argument"));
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
}
