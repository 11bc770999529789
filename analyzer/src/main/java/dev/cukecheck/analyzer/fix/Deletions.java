package dev.cukecheck.analyzer.fix;

import dev.cukecheck.analyzer.frontend.kit.DefinitionSource;
import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out which code goes with some definitions: statements, annotations, methods, imports. */
final class Deletions {
  /** Annotations that give nothing but a step a reason to call the method. */
  private static final Pattern INERT =
      Pattern.compile(
          "\\W*(Deprecated|Obsolete|Scope|Suppress\\w*|SneakyThrows|Step|Transactional)\\b");

  /** What makes a method part of a contract with another class. */
  private static final Pattern INHERITED = Pattern.compile("override|virtual|abstract|open");

  /** The methods that the platforms' own interfaces ask for, which need no such mark. */
  private static final Pattern STANDARD = Pattern.compile("run|call|close|Dispose(?:Async)?");

  private final AnalyzedFiles sources;
  private final Set<SyntaxNode> removable = new LinkedHashSet<>();
  private final Set<DefinitionSource.Method> methods = new LinkedHashSet<>();

  Deletions(AnalyzedFiles sources, Set<StepDefinition> deleted) {
    this.sources = sources;
    for (StepDefinition definition : deleted) {
      DefinitionSource source = sources.of(definition);
      removable.add(source.removable().orElseThrow());
      source.method().ifPresent(methods::add);
    }
    methods.removeIf(method -> !method.annotations().stream().allMatch(this::goesOrIsInert));
    methods.removeIf(Deletions::mayImplementAnother);
    // A method that stays keeps those that it calls.
    List<DefinitionSource.Method> called;
    do {
      called = methods.stream().filter(this::isNamedByOtherCode).toList();
      called.forEach(methods::remove);
    } while (!called.isEmpty());
  }

  private boolean goesOrIsInert(SyntaxNode annotation) {
    return removable.contains(annotation) || INERT.matcher(annotation.text()).lookingAt();
  }

  private static boolean mayImplementAnother(DefinitionSource.Method method) {
    return method.name().filter(name -> STANDARD.matcher(name.text()).matches()).isPresent()
        || method.declaration().children().stream()
            .filter(child -> child.type().contains("modifier"))
            .flatMap(
                modifiers ->
                    modifiers.is("modifiers")
                        ? modifiers.children().stream()
                        : Stream.of(modifiers))
            .anyMatch(modifier -> INHERITED.matcher(modifier.text()).matches());
  }

  private boolean isNamedByOtherCode(DefinitionSource.Method method) {
    SourceSyntax language = sources.syntax(method.declaration().file().path());
    return method
        .name()
        .map(name -> sources.mentions.anywhere(name.text(), language, this::stays))
        .orElse(true);
  }

  private boolean stays(SyntaxNode node) {
    return methods.stream()
        .map(DefinitionSource.Method::declaration)
        .noneMatch(method -> method.file().equals(node.file()) && method.encloses(node));
  }

  Map<String, List<Edit>> edits(Predicate<String> withImports) {
    var byFile = new TreeMap<String, Cuts>();
    Function<SyntaxNode, Cuts> cutsOf =
        node ->
            byFile.computeIfAbsent(
                node.file().path(),
                path -> new Cuts(sources.text(path).text(), node.file(), sources.syntax(path)));
    for (DefinitionSource.Method method : methods) {
      cutsOf.apply(method.declaration()).statement(method.start(), method.declaration());
    }
    for (SyntaxNode node : removable) {
      if (sources.syntax(node.file().path()).nodeTypes().annotations().contains(node.type())) {
        cutsOf.apply(node).part(node);
      } else {
        cutsOf.apply(node).statement(node.start(), node);
      }
    }
    var edits = new TreeMap<String, List<Edit>>();
    byFile.forEach(
        (path, cuts) -> {
          requireVariablesRead(path, cuts.edits());
          if (withImports.test(path) || sources.syntax(path).rejectsUnusedImports()) {
            cutImports(path, cuts);
          }
          edits.put(path, cuts.edits());
        });
    return edits;
  }

  private void requireVariablesRead(String path, List<Edit> gone) {
    for (SourceSyntax.Variable variable :
        sources.syntax(path).variablesToRead(sources.tree(path).root())) {
      if (!isCut(variable.name(), gone)
          && !variable.reads().isEmpty()
          && variable.reads().stream().allMatch(read -> isCut(read, gone))) {
        throw new Refusal(
            variable.name().span(),
            "`" + variable.name().text() + "` would be unused, so the file would not compile");
      }
    }
  }

  private static boolean isCut(SyntaxNode node, List<Edit> gone) {
    return gone.stream().anyMatch(cut -> cut.covers(node));
  }

  private void cutImports(String path, Cuts cuts) {
    List<Edit> gone = cuts.edits();
    SourceSyntax syntax = sources.syntax(path);
    Map<SyntaxNode, List<SourceSyntax.Import>> statements =
        syntax.imports(sources.tree(path).root()).stream()
            .collect(Collectors.groupingBy(SourceSyntax.Import::statement));
    statements.forEach(
        (statement, names) -> {
          List<SourceSyntax.Import> idle =
              names.stream().filter(name -> isOnlyUsedIn(gone, name, statements.keySet())).toList();
          if (idle.size() == names.size()) {
            // The compiler drops an import that brings in nothing but types.
            syntax
                .importForEffect(sources.workspace, statement)
                .filter(_ -> !names.stream().allMatch(this::isOnlyAType))
                .ifPresentOrElse(load -> cuts.replace(statement, load), () -> cuts.part(statement));
          } else {
            idle.forEach(name -> cuts.part(name.item()));
          }
        });
  }

  private boolean isOnlyAType(SourceSyntax.Import name) {
    return sources.mentions.in(name.item().file().path(), name.name()).stream()
        .allMatch(node -> node.is("type_identifier") || name.statement().encloses(node));
  }

  private boolean isOnlyUsedIn(List<Edit> gone, SourceSyntax.Import name, Set<SyntaxNode> imports) {
    List<SyntaxNode> mentions = sources.mentions.in(name.item().file().path(), name.name());
    Predicate<SyntaxNode> goes = node -> isCut(node, gone);
    return mentions.stream()
            .allMatch(
                node -> goes.test(node) || imports.stream().anyMatch(one -> one.encloses(node)))
        && mentions.stream().anyMatch(goes);
  }
}
