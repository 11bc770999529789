package dev.cukecheck.analyzer.frontend.ruby.source;

import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.frontend.syntax.Grammar;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.SourceText;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** How Ruby step files are edited. */
public final class RubySyntax extends SourceSyntax {
  private static final NodeTypes TYPES =
      new NodeTypes(
          Set.of("program", "body_statement", "block_body", "then", "else", "do"),
          Set.of(),
          Set.of(),
          Set.of(),
          Set.of("string", "chained_string", "regex", "heredoc_body"));

  public RubySyntax() {
    super(path -> path.endsWith(".rb"), TYPES, new RubyStubWriter());
  }

  @Override
  public SourceText decode(byte[] bytes) {
    return RubyFile.decode(bytes);
  }

  @Override
  public SourceFile parse(Workspace workspace, String path) {
    String text = decode(workspace.bytes(path)).text();
    // The frontend's tree lacks the carriage returns, and so has other offsets.
    return text.contains("\r\n")
        ? workspace.parsed(
            SourceFile.class, path, text, () -> SourceFile.parse(path, text, Grammar.RUBY))
        : new RubyFiles(workspace).get(path).root().file();
  }

  @Override
  public String escape(String text, SyntaxNode literal) {
    if (literal.is("heredoc_body")) {
      return interpolating(text, "");
    }
    String opener = opener(literal);
    String delimiters = opener.substring(opener.length() - 1) + closer(literal);
    return opener.equals("'") || opener.startsWith("%q")
        ? Spellings.backslashed(text, delimiters)
        : interpolating(text, delimiters);
  }

  private static String interpolating(String text, String delimiters) {
    return withoutInterpolation(Spellings.backslashed(text, delimiters));
  }

  private static String withoutInterpolation(String text) {
    return text.replaceAll("#(?=\\{|[$@]+[\\w-])", "\\\\#");
  }

  @Override
  public String spell(StepPattern pattern, SyntaxNode replaced) {
    String text = pattern.text().display();
    if (pattern.kind() == StepPattern.Kind.REGEX) {
      String regex = withoutInterpolation(text);
      return (replaced.text().startsWith("%r")
              ? opener(replaced) + regex + closer(replaced)
              : Spellings.slashed(regex))
          + pattern.flags();
    }
    return replaced.is("string")
        ? opener(replaced) + escape(text, replaced) + closer(replaced)
        : "'" + Spellings.backslashed(text, "'") + "'";
  }

  private static String opener(SyntaxNode literal) {
    return literal.allChildren().getFirst().text();
  }

  private static String closer(SyntaxNode literal) {
    return literal.allChildren().getLast().text().substring(0, 1);
  }

  @Override
  public boolean isLoop(SyntaxNode node) {
    return node.is("for") || (node.is("call") && node.textOf("method").startsWith("each"));
  }

  @Override
  public int endOf(SyntaxNode node) {
    int open =
        node.outermost(part -> part.is("heredoc_beginning")).size()
            - node.outermost(part -> part.is("heredoc_body")).size();
    return open <= 0
        ? node.end()
        : node.file().root().outermost(part -> part.is("heredoc_body")).stream()
            .filter(body -> body.start() >= node.end())
            .limit(open)
            .mapToInt(SyntaxNode::end)
            .max()
            .orElse(node.end());
  }

  @Override
  public Optional<Parameter> parameter(
      SyntaxNode handler, int position, String name, boolean number) {
    SyntaxNode list = handler.field("parameters");
    if (list == null) {
      return position == 0 && handler.type().matches("(do_)?block")
          ? Optional.of(new Parameter(handler.allChildren().getFirst().end(), " |" + name + "|"))
          : Optional.empty();
    }
    return Optional.of(Spellings.insert(name, position, list.children(), list));
  }

  @Override
  public Optional<String> interpolate(List<String> parts, String variable) {
    return Optional.of(
        parts.stream()
            .map(part -> interpolating(part, "\""))
            .collect(Collectors.joining("#{" + variable + "}", "\"", "\"")));
  }
}
