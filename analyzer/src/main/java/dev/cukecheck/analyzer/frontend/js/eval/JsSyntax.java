package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How JavaScript and TypeScript step files are edited. */
public final class JsSyntax extends SourceSyntax {
  private static final NodeTypes TYPES =
      new NodeTypes(
          Set.of("program", "statement_block", "class_body"),
          Set.of("expression_statement"),
          Set.of("decorator"),
          Set.of("method_definition"),
          Set.of("string", "template_string", "regex"));
  private static final Pattern SCRIPT = Pattern.compile("\\.[cm]?[jt]sx?$");
  private static final Pattern REQUIRE =
      Pattern.compile("require\\(['\"][^'\"]*['\"]\\)(\\.\\w+)*");

  public JsSyntax() {
    super(path -> SCRIPT.matcher(path).find(), TYPES, new JsStubWriter());
  }

  @Override
  public SourceFile parse(Workspace workspace, String path) {
    String text = workspace.text(path);
    return workspace.parsed(Script.class, path, text, () -> Script.parse(path, text)).source();
  }

  @Override
  public List<Import> imports(SyntaxNode root) {
    var imports = new ArrayList<Import>();
    for (SyntaxNode statement : root.children()) {
      List<SyntaxNode> parts = statement.children();
      if (statement.is("import_statement") && parts.getFirst().is("import_clause")) {
        addNames(parts.getFirst(), statement, imports);
      } else if (parts.size() == 1
          && parts.getFirst().is("variable_declarator")
          && REQUIRE.matcher(parts.getFirst().textOf("value")).matches()) {
        addNames(parts.getFirst().children().getFirst(), statement, imports);
      }
    }
    return imports;
  }

  @Override
  public Optional<String> importForEffect(Workspace workspace, SyntaxNode statement) {
    return new ImportEffects(workspace, this).withoutNames(statement);
  }

  private static void addNames(SyntaxNode node, SyntaxNode statement, List<Import> imports) {
    if (node.type().matches("import_clause|named_imports|object_pattern")) {
      node.children().forEach(item -> addNames(item, statement, imports));
    } else {
      SyntaxNode local = node.children().isEmpty() ? node : node.children().getLast();
      // JSX needs React without naming it, and a nested pattern has no one name.
      boolean plain = local.type().contains("identifier") && !local.text().equals("React");
      imports.add(new Import(plain ? local.text() : "", statement, node));
    }
  }

  @Override
  public String escape(String text, SyntaxNode literal) {
    return escape(text, literal.text().charAt(0));
  }

  private static String escape(String text, char quote) {
    String escaped = Spellings.backslashed(text, String.valueOf(quote));
    return quote == '`' ? escaped.replace("${", "\\${") : escaped;
  }

  @Override
  public String spell(StepPattern pattern, SyntaxNode replaced) {
    String text = pattern.text().display();
    if (pattern.kind() == StepPattern.Kind.REGEX) {
      return Spellings.slashed(text) + pattern.flags();
    }
    SyntaxNode model =
        replaced.is("regex")
            ? replaced.file().root().outermost(node -> node.is("string")).stream()
                .findFirst()
                .orElse(replaced)
            : replaced;
    char quote = model.is("regex") ? '\'' : model.text().charAt(0);
    return quote + escape(text, quote) + quote;
  }

  @Override
  public boolean isLoop(SyntaxNode node) {
    return node.is("for_in_statement")
        || (node.is("call_expression") && node.textOf("function").endsWith(".forEach"));
  }

  @Override
  public boolean isInert(SyntaxNode statement) {
    return statement.is("empty_statement") || statement.text().matches("['\"]use strict['\"];?");
  }

  @Override
  public Optional<Parameter> parameter(
      SyntaxNode handler, int position, String name, boolean number) {
    SyntaxNode list = handler.field("parameters");
    if (list == null) {
      return Optional.empty();
    }
    String type = number ? ": number" : ": string";
    List<SyntaxNode> others = list.children();
    // TypeScript's `this` and Playwright's fixtures come before the step's arguments.
    int leading =
        !others.isEmpty() && others.getFirst().text().matches("(?s)(this\\b|\\{).*") ? 1 : 0;
    return position + leading > others.size()
        ? Optional.empty()
        : Optional.of(
            Spellings.insert(
                Scripts.isTypeScript(handler.file().path()) ? name + type : name,
                position + leading,
                others,
                list));
  }

  @Override
  public Optional<String> interpolate(List<String> parts, String variable) {
    return Optional.of(
        parts.stream()
            .map(part -> escape(part, '`'))
            .collect(Collectors.joining("${" + variable + "}", "`", "`")));
  }
}
