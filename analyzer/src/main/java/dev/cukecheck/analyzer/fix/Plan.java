package dev.cukecheck.analyzer.fix;

import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Edits to one version of the files, with what they are meant to do. */
final class Plan {
  final AnalyzedFiles sources;
  final Set<StepDefinition> deleted = new LinkedHashSet<>();
  final Map<StepDefinition, StepPattern> reworded = new HashMap<>();

  /** The definition that each undefined line is to run. */
  final Map<Span, StepDefinition> corrected = new HashMap<>();

  final Set<String> warnings = new LinkedHashSet<>();
  private final Map<String, Set<Edit>> replacements = new TreeMap<>();

  Plan(AnalyzedFiles sources) {
    this.sources = sources;
  }

  static Plan of(AnalyzedFiles sources, Collection<Repair> repairs) {
    var plan = new Plan(sources);
    repairs.forEach(repair -> repair.planner().accept(plan));
    return plan;
  }

  void replace(String path, Edit edit) {
    Edit trimmed = edit.trimmed(sources.text(path).text());
    if (trimmed.start() < trimmed.end() || !trimmed.text().isEmpty()) {
      replacements.computeIfAbsent(sources.editable(path), _ -> new HashSet<>()).add(trimmed);
    }
  }

  void delete(StepDefinition definition) {
    if (sources.of(definition).removable().isEmpty()) {
      throw new Refusal(definition.span(), "the registration is part of other code");
    }
    Optional<SyntaxNode> effect = sources.of(definition).sideEffect();
    if (effect.isPresent()) {
      throw new Refusal(effect.get().span(), "this runs when the file loads, and may do more");
    }
    deleted.add(definition);
  }

  /** Changes the pattern, and none of its uses. */
  void reword(StepDefinition definition, StepPattern pattern) {
    Span span = definition.span();
    SyntaxNode literal =
        sources
            .of(definition)
            .literal()
            .or(() -> constantOf(definition))
            .filter(
                _ ->
                    sources.writtenIn(span).stream().filter(one -> one.span().equals(span)).count()
                        == 1)
            .orElseThrow(() -> new Refusal(span, "the pattern is computed, not written out here"));
    String spelled = sources.syntax(span.path()).spell(pattern, literal);
    replace(span.path(), new Edit(literal.start(), literal.end(), spelled));
    reworded.put(definition, pattern);
  }

  /**
   * In order, by real path. The imports that only deleted code needs go too, in the given files.
   */
  Map<String, List<Edit>> edits(Predicate<String> withImports) {
    Map<String, List<Edit>> edits = new Deletions(sources, deleted).edits(withImports);
    replacements.forEach(
        (path, more) -> {
          List<Edit> cuts = edits.getOrDefault(path, List.of());
          List<Edit> all =
              Stream.concat(cuts.stream(), more.stream().filter(edit -> !isCut(edit, cuts)))
                  .sorted(Edit.ORDER)
                  .toList();
          for (int i = 1; i < all.size(); i++) {
            if (all.get(i).start() < all.get(i - 1).end()) {
              throw new Refusal(sources.span(path, all.get(i)), "this would need two wordings");
            }
          }
          edits.put(path, all);
        });
    return edits;
  }

  /** The one literal of its file that spells a pattern which the definition gets by name. */
  private Optional<SyntaxNode> constantOf(StepDefinition definition) {
    String path = definition.span().path();
    SourceSyntax syntax = sources.syntax(path);
    List<SyntaxNode> literals =
        sources
            .tree(path)
            .root()
            .outermost(node -> syntax.nodeTypes().texts().contains(node.type()))
            .stream()
            .filter(node -> "value".equals(node.fieldName()) || "right".equals(node.fieldName()))
            .filter(node -> node.text().equals(syntax.spell(definition.pattern(), node)))
            .toList();
    if (literals.size() != 1) {
      return Optional.empty();
    }
    requireUnshared(literals.getFirst(), definition, syntax);
    return Optional.of(literals.getFirst());
  }

  /** Other code that reads the constant, the handler included, would get another value. */
  private void requireUnshared(SyntaxNode literal, StepDefinition definition, SourceSyntax syntax) {
    List<SyntaxNode> around = literal.file().root().around(literal.start(), literal.end());
    SyntaxNode name = around.get(around.indexOf(literal) - 1).children().getFirst();
    Optional<SyntaxNode> asPattern =
        sources.mentions.in(definition.span().path(), name.text()).stream()
            .filter(sources.of(definition).site()::encloses)
            .findFirst();
    if (sources.mentions.anywhere(
        name.text(),
        syntax,
        other -> !name.span().contains(other.span()) && !Optional.of(other).equals(asPattern))) {
      throw new Refusal(name.span(), "other code may read `" + name.text() + "` too");
    }
  }

  private static boolean isCut(Edit edit, List<Edit> cuts) {
    return cuts.stream().anyMatch(cut -> cut.start() <= edit.start() && edit.end() <= cut.end());
  }
}
