package dev.cukecheck.lsp;

import dev.cukecheck.analyzer.query.Heading;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SemanticTokenTypes;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.SymbolKind;

/** The highlighting and the outline of a feature. */
final class FeatureDisplay {
  static final SemanticTokensLegend LEGEND =
      new SemanticTokensLegend(List.of(SemanticTokenTypes.Parameter), List.of());

  private FeatureDisplay() {}

  static SemanticTokens arguments(View view, String path) {
    var data = new ArrayList<Integer>();
    var last = new Position(0, 0);
    for (Range range :
        view.steps().argumentsIn(path).stream().flatMap(one -> view.range(one).stream()).toList()) {
      Position start = range.getStart();
      int lines = start.getLine() - last.getLine();
      int characters = start.getCharacter() - (lines == 0 ? last.getCharacter() : 0);
      data.addAll(
          List.of(lines, characters, range.getEnd().getCharacter() - start.getCharacter(), 0, 0));
      last = start;
    }
    return new SemanticTokens(data);
  }

  static List<DocumentSymbol> outline(View view, String path) {
    List<Heading> top = view.steps().files().outline(path).stream().toList();
    return symbols(top, view, path, view.shown(path).count() - 1);
  }

  @SuppressWarnings("deprecation") // The only kind that every editor knows.
  static Stream<SymbolInformation> flat(List<DocumentSymbol> symbols, String uri) {
    return symbols.stream()
        .flatMap(
            one ->
                Stream.concat(
                    Stream.of(
                        new SymbolInformation(
                            one.getName(), one.getKind(), new Location(uri, one.getRange()))),
                    flat(one.getChildren(), uri)));
  }

  private static List<DocumentSymbol> symbols(
      List<Heading> headings, View view, String path, int lastLine) {
    var symbols = new ArrayList<DocumentSymbol>();
    int end = lastLine;
    for (Heading heading : headings.reversed()) {
      Range title = view.underline(Span.ofLine(path, heading.line())).orElse(null);
      List<DocumentSymbol> children = symbols(heading.children(), view, path, end);
      if (title == null) {
        symbols.addAll(0, children);
        continue;
      }
      String name = heading.name().isBlank() ? heading.keyword() : heading.name();
      end = Math.max(end, title.getStart().getLine());
      var whole =
          new Range(title.getStart(), new Position(end, view.shown(path).line(end).length()));
      symbols.addFirst(
          new DocumentSymbol(
              name.isBlank() ? "…" : name,
              kind(heading),
              whole,
              title,
              heading.keyword(),
              children));
      end = title.getStart().getLine() - 1;
    }
    return symbols;
  }

  private static SymbolKind kind(Heading heading) {
    return switch (heading.kind()) {
      case FEATURE -> SymbolKind.Module;
      case RULE -> SymbolKind.Namespace;
      case BACKGROUND -> SymbolKind.Constructor;
      case SCENARIO -> SymbolKind.Method;
      case EXAMPLES -> SymbolKind.Array;
    };
  }
}
