package dev.cukecheck.analyzer.frontend.go.source;

import dev.cukecheck.analyzer.frontend.go.eval.Variable;
import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** How Go step files are edited. */
public final class GoSyntax extends SourceSyntax {
  private static final NodeTypes TYPES =
      new NodeTypes(
          Set.of("source_file", "statement_list"),
          Set.of("expression_statement"),
          Set.of(),
          Set.of(),
          Set.of("raw_string_literal", "interpreted_string_literal"));

  public GoSyntax() {
    super(path -> path.endsWith(".go"), TYPES, new GoStubWriter());
  }

  @Override
  public SourceFile parse(Workspace workspace, String path) {
    return GoPackages.parser(workspace).require(path).source();
  }

  @Override
  public List<Import> imports(SyntaxNode root) {
    var imports = new ArrayList<Import>();
    for (SyntaxNode statement : root.outermost(node -> node.is("import_declaration"))) {
      for (SyntaxNode spec : statement.outermost(node -> node.is("import_spec"))) {
        String name = GoFile.Import.of(spec).usualName();
        SyntaxNode whole = statement.child("import_spec_list") == null ? statement : spec;
        if (!name.equals("_") && !name.equals(".")) {
          imports.add(new Import(name, whole, whole));
        }
      }
    }
    return imports;
  }

  @Override
  public boolean rejectsUnusedImports() {
    return true;
  }

  @Override
  public List<Variable> variablesToRead(SyntaxNode root) {
    var variables = new ArrayList<Variable>();
    for (SyntaxNode block : root.all("statement_list")) {
      for (SyntaxNode statement : block.children()) {
        for (SyntaxNode name : declaredBy(statement)) {
          variables.add(new Variable(name, reads(name.text(), block, statement.end())));
        }
      }
    }
    return variables;
  }

  private static List<SyntaxNode> declaredBy(SyntaxNode statement) {
    return switch (statement.type()) {
      case "short_var_declaration" -> statement.childrenOf("left");
      case "var_declaration" ->
          statement.outermost(node -> node.is("var_spec")).stream()
              .flatMap(spec -> spec.fields("name").stream())
              .toList();
      default -> List.of();
    };
  }

  /** Assigning to a variable is no use of it. */
  private static List<SyntaxNode> reads(String name, SyntaxNode block, int from) {
    var assigned = new HashSet<SyntaxNode>();
    block
        .all("assignment_statement", "short_var_declaration")
        .forEach(statement -> assigned.addAll(statement.childrenOf("left")));
    return block.all("identifier").stream()
        .filter(
            node -> node.start() >= from && node.text().equals(name) && !assigned.contains(node))
        .toList();
  }

  @Override
  public String escape(String text, SyntaxNode literal) {
    return literal.is("raw_string_literal")
        ? text.replace("`", "` + \"`\" + `")
        : Spellings.backslashed(text, "\"");
  }

  @Override
  public String spell(StepPattern pattern, SyntaxNode replaced) {
    String text = pattern.text().display();
    return replaced.text().startsWith("\"") || text.contains("`")
        ? GoLiterals.quoted(text)
        : '`' + text + '`';
  }

  @Override
  public boolean isLoop(SyntaxNode node) {
    return node.is("for_statement");
  }
}
