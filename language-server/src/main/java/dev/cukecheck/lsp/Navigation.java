package dev.cukecheck.lsp;

import static java.util.stream.Collectors.groupingBy;

import dev.cukecheck.analyzer.query.DefinedStep;
import dev.cukecheck.analyzer.query.StepMatch;
import dev.cukecheck.diagnostics.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Going from steps to definitions and back. Lines are those of the analysis, from 1. */
final class Navigation {
  private static final int MAX_SYMBOLS = 500;

  private Navigation() {}

  static List<Location> definitions(View view, String path, int line) {
    return view.locations(run(view, path, line).map(DefinedStep::span));
  }

  static List<Location> references(View view, String path, int line, boolean withDefinition) {
    List<DefinedStep> meant = meant(view, path, line);
    return view.locations(
        Stream.concat(
            meant.stream().filter(_ -> withDefinition).map(DefinedStep::span),
            meant.stream().flatMap(one -> one.uses().stream())));
  }

  /** What a step on the line runs, or else the definitions that start there. */
  static List<DefinedStep> meant(View view, String path, int line) {
    List<DefinedStep> run = run(view, path, line).toList();
    return run.isEmpty() ? view.steps().definitionsAt(path, line) : run;
  }

  static List<CodeLens> lenses(View view, String path, String command) {
    var lenses = new ArrayList<CodeLens>();
    view.steps().definitionsIn(path).stream()
        .collect(groupingBy(DefinedStep::span, TreeMap::new, Collectors.toList()))
        .forEach(
            (span, definitions) ->
                view.underline(span)
                    .ifPresent(
                        range -> {
                          List<Object> arguments = List.of(view.uri(path), range.getStart());
                          lenses.add(
                              new CodeLens(
                                  range, new Command(uses(definitions), command, arguments), null));
                        }));
    return lenses;
  }

  static String uses(List<DefinedStep> definitions) {
    int count = definitions.stream().mapToInt(DefinedStep::useCount).sum();
    if (count > 0) {
      return Words.count(count, "use");
    }
    return definitions.stream().allMatch(DefinedStep::isUnused) ? "unused" : "no known use";
  }

  static Stream<WorkspaceSymbol> symbols(View view, String query) {
    return view.steps().search(query).stream()
        .filter(one -> !one.pattern().display().isBlank())
        .limit(MAX_SYMBOLS)
        .flatMap(
            one ->
                view.location(one.span()).stream()
                    .map(
                        at ->
                            new WorkspaceSymbol(
                                one.pattern().display(), SymbolKind.Function, Either.forLeft(at))));
  }

  private static Stream<DefinedStep> run(View view, String path, int line) {
    return view.steps().stepsAt(path, line).stream()
        .flatMap(step -> step.matches().stream())
        .map(StepMatch::definition)
        .distinct();
  }
}
