package dev.cukecheck.analyzer.frontend.python.edit;

import dev.cukecheck.analyzer.frontend.kit.ParsedFiles;
import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.frontend.python.glue.Registration;
import dev.cukecheck.analyzer.frontend.syntax.Grammar;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** How Python step files are edited. */
public final class PythonSyntax extends SourceSyntax {
  private static final NodeTypes TYPES =
      new NodeTypes(
          Set.of("module", "block"),
          Set.of("expression_statement"),
          Set.of("decorator"),
          Set.of("decorated_definition"),
          Set.of("string", "concatenated_string"));

  public PythonSyntax() {
    super(path -> path.endsWith(".py"), TYPES, new PythonStubWriter());
  }

  @Override
  public SourceFile parse(Workspace workspace, String path) {
    return ParsedFiles.of(workspace, Grammar.PYTHON).require(path);
  }

  /** Only the runners' own names go: any other import may register steps or bring a fixture. */
  @Override
  public List<Import> imports(SyntaxNode root) {
    return root.children().stream()
        .filter(statement -> statement.textOf("module_name").matches("behave|pytest_bdd"))
        .flatMap(
            statement ->
                statement.fields("name").stream()
                    .map(
                        item ->
                            new Import(
                                item.is("aliased_import") ? item.textOf("alias") : item.text(),
                                statement,
                                item)))
        .toList();
  }

  @Override
  public String escape(String text, SyntaxNode literal) {
    String opener = opener(literal).toLowerCase(Locale.ROOT);
    String plain = opener.contains("f") ? text.replace("{", "{{").replace("}", "}}") : text;
    return opener.contains("r")
        ? plain
        : Spellings.backslashed(plain, opener.substring(opener.length() - 1));
  }

  @Override
  public String spell(StepPattern pattern, SyntaxNode replaced) {
    String text = pattern.text().display();
    String opener = opener(replaced);
    String usual = opener.substring(opener.length() - 1);
    String other = usual.equals("'") ? "\"" : "'";
    String quote = text.contains(usual) && !text.contains(other) ? other : usual;
    boolean raw =
        (text.contains("\\") || opener.matches("(?i)\\w?r.*"))
            && !text.contains(quote)
            && !text.endsWith("\\");
    return raw
        ? "r" + quote + text + quote
        : (opener.startsWith("u") ? "u" : "") + quote + Spellings.backslashed(text, quote) + quote;
  }

  @Override
  public boolean literalsShowKind() {
    return false;
  }

  @Override
  public List<String> captureNames(StepPattern pattern) {
    return Registration.captureNames(pattern);
  }

  @Override
  public boolean isLoop(SyntaxNode node) {
    return node.is("for_statement");
  }

  @Override
  public String emptyBlock() {
    return "pass";
  }

  private static String opener(SyntaxNode literal) {
    return literal.outermost(node -> node.is("string_start")).getFirst().text();
  }
}
