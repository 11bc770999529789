package dev.cukecheck.lsp;

import dev.cukecheck.analyzer.query.Problem;
import dev.cukecheck.analyzer.query.StepIndex;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Span;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** A snapshot seen from the editor, whose open files may have been edited since. For one thread. */
final class View {
  final Snapshot snapshot;
  private final Path root;
  private final Map<String, Document> open;
  private final Map<String, LineShift> shifts = new HashMap<>();
  private final Map<String, String> uris = new HashMap<>();

  View(Path root, Snapshot snapshot, Map<String, Document> open) {
    this.root = root;
    this.snapshot = snapshot;
    this.open = open;
  }

  StepIndex steps() {
    return snapshot.steps();
  }

  String uri(String path) {
    return document(path)
        .map(Document::uri)
        .orElseGet(() -> uris.computeIfAbsent(path, _ -> root.resolve(path).toUri().toString()));
  }

  Optional<Document> document(String path) {
    return Optional.ofNullable(open.get(path));
  }

  /** The file as the editor has it now. */
  Lines shown(String path) {
    return document(path).map(Document::lines).orElseGet(() -> analyzed(path));
  }

  Lines analyzed(String path) {
    return snapshot.lines(path);
  }

  /** The line, from 1, that the analysis knows a position by; empty if it has been edited since. */
  Optional<Integer> analyzedLine(String path, Position position) {
    return new LineShift(shown(path), analyzed(path)).of(position.getLine()).map(line -> line + 1);
  }

  /** The problems that start on a line of the analysis. */
  List<Problem> problemsAt(String path, int line) {
    return snapshot.problems().stream()
        .filter(one -> one.finding().primary().span().line() == line)
        .filter(one -> one.finding().primary().span().path().equals(path))
        .toList();
  }

  /** Edits are proved on what was analyzed, so that must be what the editor shows. */
  void requireWhole() {
    if (!snapshot.syntaxErrors().isEmpty()) {
      throw new CannotCheckException(
          "first mend the syntax of " + String.join(", ", snapshot.syntaxErrors().keySet()));
    }
  }

  /** Where a span is now; empty if its line has been edited since. */
  Optional<Range> range(Span span) {
    return shift(span.path()).of(analyzed(span.path()).range(span));
  }

  /** The same for the span's first line alone. */
  Optional<Range> underline(Span span) {
    return shift(span.path()).of(analyzed(span.path()).underline(span));
  }

  /** Empty for what is in no file of the folder, such as a class in a jar. */
  Optional<Location> location(Span span) {
    return analyzed(span.path()).text().isEmpty()
        ? Optional.empty()
        : underline(span).map(range -> new Location(uri(span.path()), range));
  }

  List<Location> locations(Stream<Span> spans) {
    return spans.flatMap(span -> location(span).stream()).distinct().toList();
  }

  private LineShift shift(String path) {
    return shifts.computeIfAbsent(path, _ -> new LineShift(analyzed(path), shown(path)));
  }
}
