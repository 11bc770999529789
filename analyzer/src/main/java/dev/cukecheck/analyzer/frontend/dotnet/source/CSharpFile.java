package dev.cukecheck.analyzer.frontend.dotnet.source;

import dev.cukecheck.analyzer.frontend.dotnet.source.ParserInput.Range;
import dev.cukecheck.analyzer.frontend.kit.CodeBuilder;
import dev.cukecheck.analyzer.frontend.syntax.Grammar;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A parsed C# file. A member's body that does not parse is left out, so that it hides no other. */
public final class CSharpFile {
  private static final Set<String> TYPES =
      Set.of(
          "class_declaration",
          "record_declaration",
          "struct_declaration",
          "interface_declaration",
          "enum_declaration");

  /**
   * A type as one file declares it.
   *
   * @param within the full name of the namespace or type around it
   */
  public record Declaration(CSharpFile file, SyntaxNode node, String within) {
    String name() {
      return node.textOf("name");
    }

    String fullName() {
      return join(within, name());
    }

    int typeParameters() {
      SyntaxNode list = node.child("type_parameter_list");
      return list == null ? 0 : list.children().size();
    }
  }

  final List<Declaration> declarations = new ArrayList<>();
  final List<SyntaxNode> usings = new ArrayList<>();
  private final SourceFile source;
  private final List<Range> branches;
  private final List<Range> leftOut;
  private final String codeIfDamaged;

  CSharpFile(String path, String text) {
    var input = new ParserInput(text);
    SourceFile parsed = SourceFile.parseAs(path, text, input.input(), Grammar.C_SHARP);
    List<Range> bodies = List.of();
    if (!parsed.errors().isEmpty()) {
      List<SyntaxNode> errors = parsed.errors();
      Predicate<Range> isDamaged =
          body -> errors.stream().anyMatch(e -> e.start() <= body.end() && body.start() <= e.end());
      bodies = input.bodies().stream().filter(isDamaged).toList();
      parsed = SourceFile.parseAs(path, text, input.without(bodies), Grammar.C_SHARP);
    }
    if (!parsed.errors().isEmpty()) {
      bodies = input.bodies();
      parsed = SourceFile.parseAs(path, text, input.without(bodies), Grammar.C_SHARP);
    }
    source = parsed;
    branches = input.branches;
    leftOut = bodies;
    codeIfDamaged = bodies.isEmpty() && parsed.errors().isEmpty() ? "" : input.code();
    collect(source.root(), "");
  }

  public SourceFile source() {
    return source;
  }

  /** The {@code #if} that a node stands under; empty if it is always compiled. */
  public String conditionOf(SyntaxNode node) {
    return branches.stream()
        .filter(branch -> branch.start() <= node.start() && node.start() < branch.end())
        .map(Range::condition)
        .filter(condition -> !condition.equals("true") && !condition.equals("!false"))
        .collect(Collectors.joining(" && "));
  }

  /** Whether the tree holds all of a method. */
  public boolean isWhole(SyntaxNode method) {
    return CodeBuilder.isWhole(method)
        && Stream.concat(leftOut.stream(), branches.stream())
            .noneMatch(range -> method.start() <= range.start() && range.end() <= method.end());
  }

  /** Where the code shows a sign, and the tree has no node of the types that it may stand for. */
  public List<Span> unread(Pattern sign, String... nodeTypes) {
    return sign.matcher(codeIfDamaged)
        .results()
        .filter(
            found -> !isRead(source.root().around(found.end() - 1, found.end()), Set.of(nodeTypes)))
        .map(found -> source.span(found.start(), found.end()))
        .toList();
  }

  private static boolean isRead(List<SyntaxNode> inwards, Set<String> nodeTypes) {
    return inwards.stream().anyMatch(node -> nodeTypes.contains(node.type()))
        && inwards.stream().noneMatch(node -> node.is("ERROR") || node.is("global_statement"));
  }

  private void collect(SyntaxNode parent, String outer) {
    String within = outer;
    for (SyntaxNode node : parent.children()) {
      SyntaxNode body = node.field("body");
      if (node.is("file_scoped_namespace_declaration")) {
        within = node.textOf("name");
      } else if (node.is("using_directive")) {
        usings.add(node);
      } else if (TYPES.contains(node.type())) {
        declarations.add(new Declaration(this, node, within));
      }
      if (body != null && body.is("declaration_list")) {
        collect(body, join(within, node.textOf("name")));
      }
    }
  }

  static String join(String outer, String name) {
    return outer.isEmpty() ? name : outer + "." + name;
  }
}
