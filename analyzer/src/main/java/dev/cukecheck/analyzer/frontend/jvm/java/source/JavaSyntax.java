package dev.cukecheck.analyzer.frontend.jvm.java.source;

import dev.cukecheck.analyzer.frontend.kit.ParsedFiles;
import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.frontend.syntax.Grammar;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** How Java step files are edited. */
public final class JavaSyntax extends SourceSyntax {
  private static final NodeTypes TYPES =
      new NodeTypes(
          Set.of("program", "block", "constructor_body", "class_body", "interface_body"),
          Set.of("expression_statement"),
          Set.of("annotation", "marker_annotation"),
          Set.of("method_declaration"),
          Set.of("string_literal"));

  public JavaSyntax() {
    super(path -> path.endsWith(".java"), TYPES, new JavaStubWriter());
  }

  @Override
  public SourceFile parse(Workspace workspace, String path) {
    return ParsedFiles.of(workspace, Grammar.JAVA).require(path);
  }

  @Override
  public List<Import> imports(SyntaxNode root) {
    return root.children().stream()
        .filter(node -> node.is("import_declaration") && node.child("asterisk") == null)
        .map(node -> new Import(node.children().getFirst().textOf("name"), node, node))
        .toList();
  }

  @Override
  public String escape(String text, SyntaxNode literal) {
    return Spellings.backslashed(text, "\"");
  }

  @Override
  public String spell(StepPattern pattern, SyntaxNode replaced) {
    return Spellings.quoted(pattern.text().display());
  }

  @Override
  public boolean isLoop(SyntaxNode node) {
    return node.is("enhanced_for_statement")
        || (node.is("method_invocation") && node.textOf("name").equals("forEach"));
  }

  @Override
  public boolean isInert(SyntaxNode statement) {
    return statement.is("package_declaration")
        || statement.is("import_declaration")
        || statement.text().matches("(?:public |final )*class \\S+\\s*\\{\\s*}");
  }

  @Override
  public Optional<Parameter> parameter(
      SyntaxNode handler, int position, String name, boolean number) {
    String type = number ? "int " : "String ";
    return Optional.ofNullable(handler.field("parameters"))
        .filter(list -> list.is("formal_parameters"))
        .map(
            list ->
                Spellings.insert(
                    (number && handler.is("lambda_expression") ? "Integer " : type) + name,
                    position,
                    list.children(),
                    list));
  }

  @Override
  public Optional<String> interpolate(List<String> parts, String variable) {
    var terms = new ArrayList<String>();
    for (String part : parts) {
      terms.add(variable);
      terms.add(Spellings.quoted(part));
    }
    terms.removeFirst();
    terms.removeIf("\"\""::equals);
    return Optional.of(String.join(" + ", terms));
  }
}
