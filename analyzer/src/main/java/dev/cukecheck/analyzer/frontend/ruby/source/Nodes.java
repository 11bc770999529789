package dev.cukecheck.analyzer.frontend.ruby.source;

import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Short ways through tree-sitter-ruby's trees. */
public final class Nodes {
  private Nodes() {}

  /** A field that the grammar demands. After a syntax error, the last token stands in for it. */
  public static SyntaxNode required(SyntaxNode node, String field) {
    return requireNonNullElse(node.field(field), node.allChildren().getLast());
  }

  /**
   * The named children of a field; none if it is absent. Heredoc bodies belong to their openers.
   */
  public static List<SyntaxNode> childrenOf(SyntaxNode node, String field) {
    SyntaxNode parent = node.field(field);
    return parent == null ? List.of() : parts(parent);
  }

  /** The named children that are code in their own place. */
  public static List<SyntaxNode> parts(SyntaxNode node) {
    List<SyntaxNode> parts = node.children();
    parts.removeIf(part -> part.is("heredoc_body") || part.is("empty_statement"));
    return parts;
  }

  /** The method that a call names; {@code f.()} calls {@code call}. */
  public static String methodName(SyntaxNode call) {
    return call.field("method") == null ? "call" : call.textOf("method");
  }

  /** The variable that a parameter declares; empty for one without a name. */
  public static String parameterName(SyntaxNode parameter) {
    return parameter.is("identifier") ? parameter.text() : parameter.textOf("name");
  }

  /** The parameters of a block, lambda or method, without the locals after a semicolon. */
  public static List<SyntaxNode> parameters(SyntaxNode function) {
    return childrenOf(function, "parameters").stream()
        .filter(parameter -> !"locals".equals(parameter.fieldName()))
        .toList();
  }

  /** The locals that a block declares after a semicolon. */
  public static List<SyntaxNode> blockLocals(SyntaxNode function) {
    SyntaxNode parameters = function.field("parameters");
    return parameters == null ? List.of() : parameters.fields("locals");
  }

  /** The body of a block, lambda or method, unless that is empty. */
  public static @Nullable SyntaxNode body(SyntaxNode function) {
    SyntaxNode body = function.field("body");
    return function.is("lambda") && body != null ? body.field("body") : body;
  }

  /** The names that a block without parameters gives to its arguments by using them. */
  public static List<String> implicitParameters(SyntaxNode block) {
    var names = new TreeSet<String>();
    SyntaxNode body = body(block);
    if (body != null && block.field("parameters") == null && !block.type().endsWith("method")) {
      collectImplicit(body, names);
    }
    if (names.isEmpty() || names.first().equals("it")) {
      return List.copyOf(names);
    }
    names.remove("it");
    return IntStream.rangeClosed(1, names.last().charAt(1) - '0').mapToObj(i -> "_" + i).toList();
  }

  private static void collectImplicit(SyntaxNode node, Set<String> names) {
    if (node.is("identifier") && node.end() - node.start() == 2) {
      if (!"method".equals(node.fieldName()) && node.text().matches("it|_[1-9]")) {
        names.add(node.text());
      }
    } else if (!node.is("block") && !node.is("do_block")) {
      node.allChildren().forEach(child -> collectImplicit(child, names));
    }
  }
}
