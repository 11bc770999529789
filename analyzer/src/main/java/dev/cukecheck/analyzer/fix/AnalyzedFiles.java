package dev.cukecheck.analyzer.fix;

import dev.cukecheck.analyzer.frontend.Frontends;
import dev.cukecheck.analyzer.frontend.kit.DefinitionSource;
import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.SourceText;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.Suite;
import dev.cukecheck.diagnostics.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One analyzed version of the files, with the texts and trees that edits need, each read once. */
final class AnalyzedFiles {

  final Verdict verdict;
  final Workspace workspace;
  final Suite suite;
  final Matches matches;
  final Mentions mentions = new Mentions(this);
  private final Map<String, SourceText> texts = new HashMap<>();
  private final Map<String, SourceFile> trees = new HashMap<>();
  private final Map<Span, DefinitionSource> definitions = new HashMap<>();
  private final Map<String, List<StepDefinition>> byFile;
  private @Nullable Uses uses;

  AnalyzedFiles(Verdict verdict) {
    this.verdict = verdict;
    workspace = verdict.scan().workspace();
    suite = verdict.scan().suite();
    matches = verdict.scan().analysis().matches();
    byFile = suite.definitions().stream().collect(Collectors.groupingBy(one -> one.span().path()));
  }

  static SourceText decode(String path, byte[] bytes) {
    return Frontends.syntaxOf(path)
        .map(syntax -> syntax.decode(bytes))
        .orElseGet(() -> SourceText.decodeGherkin(bytes));
  }

  SourceSyntax syntax(String path) {
    return Frontends.syntaxOf(path)
        .orElseThrow(() -> new Refusal(path + ": files of this kind are not edited"));
  }

  SourceText text(String path) {
    return texts.computeIfAbsent(path, _ -> decode(path, workspace.bytes(path)));
  }

  SourceFile tree(String path) {
    return trees.computeIfAbsent(path, _ -> syntax(path).parse(workspace, path));
  }

  Uses uses() {
    if (uses == null) {
      uses = new Uses(matches);
    }
    return uses;
  }

  String realPath(String path) {
    return workspace.realPath(path).orElse(path);
  }

  /** The path without links, if the file is the user's own. */
  String editable(String path) {
    return workspace
        .realPath(path)
        .filter(real -> !RootPaths.isInstalled(real))
        .orElseThrow(() -> new Refusal(path + ": it belongs to an installed package"));
  }

  DefinitionSource of(StepDefinition definition) {
    Span span = definition.span();
    if (definition.fromLibrary()) {
      throw new Refusal(span, "it belongs to an installed package");
    }
    return definitions.computeIfAbsent(
        span,
        _ -> {
          SourceFile tree = tree(editable(span.path()));
          if (!tree.errors().isEmpty()
              || tree.text().length() != text(span.path()).text().length()) {
            throw new Refusal(span, "not all of the file parses");
          }
          // A run's Messages give only a line, which the file may no longer have.
          if (span.line() == span.endLine() && span.column() == span.endColumn()) {
            throw new Refusal(span, "its code is not known");
          }
          return DefinitionSource.at(tree.root(), start(span), end(span), syntax(span.path()));
        });
  }

  /** The definitions that are registered within a span. */
  List<StepDefinition> writtenIn(Span span) {
    return byFile.getOrDefault(span.path(), List.of()).stream()
        .filter(one -> span.contains(one.span()))
        .toList();
  }

  /** The innermost node that holds a span. */
  SyntaxNode nodeAt(Span span) {
    return tree(span.path()).root().around(start(span), end(span)).getLast();
  }

  int start(Span span) {
    return text(span.path()).offset(span.line(), span.column());
  }

  int end(Span span) {
    return text(span.path()).offset(span.endLine(), span.endColumn());
  }

  Span span(String path, Edit edit) {
    return text(path).span(path, edit.start(), edit.end());
  }
}
