package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.syntax.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that some code assigns to: their values at load time may not last. */
final class Reassignments {
  private final Set<String> variables = new HashSet<>();
  private final Set<String> properties = new HashSet<>();

  void add(@Nullable SyntaxNode target) {
    if (target != null) {
      variables.addAll(Nodes.declaredNames(Nodes.unwrap(target)));
      String object = Nodes.name(target, "object");
      if (!object.equals("exports") && !object.equals("module.exports")) {
        properties.add(
            Nodes.name(target, target.is("subscript_expression") ? "index" : "property"));
      }
    }
  }

  void addAll(Reassignments other) {
    variables.addAll(other.variables);
    properties.addAll(other.properties);
  }

  boolean ofVariable(String name) {
    return variables.contains(name);
  }

  boolean ofProperty(String name) {
    return properties.contains(name);
  }
}
