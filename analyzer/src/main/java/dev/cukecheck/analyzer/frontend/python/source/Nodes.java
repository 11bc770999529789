package dev.cukecheck.analyzer.frontend.python.source;

import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Short ways through tree-sitter-python's trees. */
public final class Nodes {
  private Nodes() {}

  /** The named children, without the backslashes that join lines. */
  public static List<SyntaxNode> parts(@Nullable SyntaxNode node) {
    return node == null
        ? List.of()
        : node.children().stream().filter(child -> !child.is("line_continuation")).toList();
  }

  public static @Nullable SyntaxNode first(@Nullable SyntaxNode node) {
    return parts(node).stream().findFirst().orElse(null);
  }

  /** The last name of what a call calls, such as {@code given} in {@code bdd.given(...)}. */
  public static String calledName(SyntaxNode call) {
    SyntaxNode callee = call.field("function");
    return callee == null
        ? ""
        : callee.is("attribute") ? callee.textOf("attribute") : callee.text();
  }

  /** The name of a parameter, after its stars if it has any. */
  public static String parameterName(SyntaxNode parameter) {
    return switch (parameter.type()) {
      case "default_parameter", "typed_default_parameter" -> parameter.textOf("name");
      case "typed_parameter" -> parameter.children().getFirst().text();
      default -> parameter.text();
    };
  }

  /** The calls in a file, each with the innermost function around it. */
  public static Map<SyntaxNode, SyntaxNode> callsInFunctions(SourceFile file) {
    var calls = new LinkedHashMap<SyntaxNode, SyntaxNode>();
    for (SyntaxNode function : file.root().all("function_definition", "lambda")) {
      function
          .fields("body")
          .forEach(body -> body.all("call").forEach(call -> calls.put(call, function)));
    }
    return calls;
  }
}
