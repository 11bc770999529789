package dev.cukecheck.analyzer.frontend.dotnet.source;

import dev.cukecheck.analyzer.frontend.dotnet.project.DotNetProjects;
import dev.cukecheck.analyzer.frontend.kit.ParsedFiles;
import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.Set;

/** How C# step files are edited. */
public final class CSharpSyntax extends SourceSyntax {
  private static final NodeTypes TYPES =
      new NodeTypes(
          Set.of("compilation_unit", "declaration_list", "block"),
          Set.of("expression_statement", "await_expression"),
          Set.of("attribute", "attribute_list"),
          Set.of("method_declaration"),
          Set.of("string_literal", "verbatim_string_literal", "raw_string_literal"));

  public CSharpSyntax() {
    super(DotNetProjects::isSource, TYPES, new CSharpStubWriter());
  }

  @Override
  public SourceFile parse(Workspace workspace, String path) {
    return new ParsedFiles<>(workspace, CSharpFile.class, workspace::text, CSharpFile::new)
        .require(path)
        .source();
  }

  @Override
  public String escape(String text, SyntaxNode literal) {
    if (literal.is("raw_string_literal")) {
      return text;
    }
    return literal.is("verbatim_string_literal")
        ? text.replace("\"", "\"\"")
        : Spellings.backslashed(text, "\"");
  }

  @Override
  public String spell(StepPattern pattern, SyntaxNode replaced) {
    String text = pattern.text().display();
    return replaced.is("string_literal") && !text.contains("\\")
        ? Spellings.quoted(text)
        : "@\"" + text.replace("\"", "\"\"") + '"';
  }
}
