package dev.cukecheck.analyzer.frontend.jvm.kotlin;

import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How Kotlin step files are edited. Edits use Kotlin's own tree, which leaves nothing out. */
public final class KotlinSyntax extends SourceSyntax {
  private static final NodeTypes TYPES =
      new NodeTypes(
          Set.of("source_file", "statements", "class_body"),
          Set.of(),
          Set.of("annotation"),
          Set.of("function_declaration"),
          Set.of("string_literal"));
  private static final Pattern TEMPLATE = Pattern.compile("\\$(?=[{`_\\p{L}])");

  /** Code can use these without naming them: by an operator, a delegate or a loop. */
  private static final Pattern OPERATOR =
      Pattern.compile(
          "(?:plus|minus|times|div|rem)(?:Assign)?|unary(?:Plus|Minus)|inc|dec|not|range(?:To|Until)"
              + "|contains|[gs]et(?:Value)?|invoke|compareTo|provideDelegate|iterator|component\\d+");

  /** The cache tells trees apart by their type. */
  private record OwnTree(SourceFile file) {}

  public KotlinSyntax() {
    super(KotlinParser::reads, TYPES, new KotlinStubWriter());
  }

  @Override
  public SourceFile parse(Workspace workspace, String path) {
    String text = workspace.text(path);
    return workspace
        .parsed(OwnTree.class, path, text, () -> new OwnTree(KotlinParser.parse(path, text)))
        .file();
  }

  @Override
  public List<Import> imports(SyntaxNode root) {
    return Shapes.parts(root, "import_list").stream()
        .flatMap(list -> Shapes.parts(list, "import_header").stream())
        .filter(header -> header.child("wildcard_import") == null)
        .map(
            header -> {
              SyntaxNode name = header.children().getLast().children().getLast();
              // The grammar counts the comments below an import as part of it.
              SyntaxNode statement = header.endingAt(name.end());
              return new Import(name.text(), statement, statement);
            })
        .filter(imported -> !OPERATOR.matcher(imported.name()).matches())
        .toList();
  }

  @Override
  public String escape(String text, SyntaxNode literal) {
    boolean raw = literal.text().startsWith(StringLiterals.RAW);
    String quoted = raw ? text : Spellings.backslashed(text, "\"");
    return StringLiterals.dollarsBefore(literal) > 1
        ? quoted
        : TEMPLATE.matcher(quoted).replaceAll(Matcher.quoteReplacement(raw ? "${'$'}" : "\\$"));
  }

  @Override
  public String spell(StepPattern pattern, SyntaxNode replaced) {
    String quotes = replaced.text().startsWith(StringLiterals.RAW) ? StringLiterals.RAW : "\"";
    return quotes + escape(pattern.text().display(), replaced) + quotes;
  }

  @Override
  public boolean isLoop(SyntaxNode node) {
    SyntaxNode callee = node.is("call_expression") ? node.firstChild() : null;
    return node.is("for_statement") || (callee != null && callee.text().endsWith(".forEach"));
  }

  @Override
  public boolean isInert(SyntaxNode statement) {
    return statement.is("package_header")
        || statement.is("import_list")
        || statement.text().matches("(?:internal )?class \\w+\\s*(?:\\{\\s*})?");
  }
}
