package dev.cukecheck.analyzer.frontend.go.source;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the shapes of Go's syntax tree. */
public final class Nodes {
  private Nodes() {}

  /** One parameter or result. Without a name of its own it is called {@code _}. */
  public record Parameter(String name, @Nullable SyntaxNode type, boolean variadic) {}

  /**
   * Those of a function's field, such as {@code parameters}, {@code receiver} or {@code result}.
   */
  public static List<Parameter> parameters(SyntaxNode function, String field) {
    SyntaxNode list = function.field(field);
    if (list == null || !list.is("parameter_list")) {
      return list == null ? List.of() : List.of(new Parameter("_", list, false));
    }
    var parameters = new ArrayList<Parameter>();
    for (SyntaxNode group : list.children()) {
      List<String> names = names(group);
      for (String name : names.isEmpty() ? List.of("_") : names) {
        parameters.add(
            new Parameter(name, group.field("type"), group.is("variadic_parameter_declaration")));
      }
    }
    return parameters;
  }

  /** The names that a declaration lists. */
  public static List<String> names(SyntaxNode declaration) {
    return declaration.fields("name").stream()
        .filter(SyntaxNode::isNamed)
        .map(SyntaxNode::text)
        .toList();
  }

  /** A type without its pointer and its type arguments. */
  public static @Nullable SyntaxNode bare(@Nullable SyntaxNode type) {
    return type != null
            && (type.is("pointer_type") || type.is("generic_type") || type.is("parenthesized_type"))
        ? bare(type.firstChild())
        : type;
  }

  /** The last name in a type, such as {@code Table} for {@code *godog.Table}. */
  public static String typeName(@Nullable SyntaxNode type) {
    SyntaxNode named = bare(type);
    return named == null ? "" : named.is("qualified_type") ? named.textOf("name") : named.text();
  }

  /** The statements of a block, or of a case. */
  public static List<SyntaxNode> statements(@Nullable SyntaxNode block) {
    SyntaxNode list = block == null ? null : block.child("statement_list");
    return list == null ? List.of() : list.children();
  }

  /** Whether a call's last argument is followed by three dots. */
  public static boolean spreads(SyntaxNode call) {
    return call.childrenOf("arguments").stream().anyMatch(last -> last.is("variadic_argument"));
  }

  /** Whether an expression is written in a call, and not in a function within it. */
  public static boolean supplies(SyntaxNode call, SyntaxNode expression) {
    return call.file().equals(expression.file())
        && call.encloses(expression)
        && call.around(expression.start(), expression.end()).stream()
            .noneMatch(node -> node.is("block"));
  }
}
