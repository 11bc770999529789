package dev.cukecheck.lsp;

import dev.cukecheck.analyzer.query.Problem;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DiagnosticTag;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;

/** Publishes the diagnostics of the files for which they, or the open version, have changed. */
final class Diagnostics {
  private static final String SOURCE = "cukecheck";
  private static final int MAX_RELATED = 20;

  private static final Comparator<Diagnostic> ORDER =
      Comparator.<Diagnostic>comparingInt(one -> one.getRange().getStart().getLine())
          .thenComparing(one -> one.getCode().getLeft());

  private final Map<Folder, Map<String, PublishDiagnosticsParams>> published = new HashMap<>();
  private final LanguageClient client;

  Diagnostics(LanguageClient client) {
    this.client = client;
  }

  /** Publishes what the views show, the newest first, for the paths that the folder answers for. */
  synchronized void publish(Folder folder, List<View> views, Predicate<String> owned) {
    View newest = views.getFirst();
    var found = new HashMap<String, List<Diagnostic>>();
    newest.snapshot.texts().keySet().forEach(path -> found.put(path, new ArrayList<>()));
    newest.snapshot.syntaxErrors().forEach((path, error) -> add(found, path, of(error)));
    for (View view : views) {
      for (Problem problem : view.snapshot.problems()) {
        String path = problem.finding().primary().span().path();
        of(problem, view).ifPresent(diagnostic -> add(found, path, diagnostic));
      }
    }
    var now = new HashMap<String, PublishDiagnosticsParams>();
    found.forEach(
        (path, list) -> {
          if (owned.test(path)) {
            var params =
                new PublishDiagnosticsParams(
                    newest.uri(path), list.stream().sorted(ORDER).toList());
            newest.document(path).ifPresent(document -> params.setVersion(document.version()));
            now.put(path, params);
          }
        });
    send(Objects.requireNonNullElse(published.put(folder, now), Map.of()), now);
  }

  synchronized void clear(Folder folder) {
    send(Objects.requireNonNullElse(published.remove(folder), Map.of()), Map.of());
  }

  private void send(
      Map<String, PublishDiagnosticsParams> before, Map<String, PublishDiagnosticsParams> now) {
    before.forEach(
        (path, old) -> {
          PublishDiagnosticsParams next = now.get(path);
          if (!old.getDiagnostics().isEmpty()
              && (next == null || !next.getUri().equals(old.getUri()))) {
            client.publishDiagnostics(new PublishDiagnosticsParams(old.getUri(), List.of()));
          }
        });
    // Open files come last, so that an editor which sees their version has seen all of it.
    now.entrySet().stream()
        .filter(entry -> !entry.getValue().equals(before.get(entry.getKey())))
        .map(Map.Entry::getValue)
        .sorted(Comparator.comparing(params -> params.getVersion() != null))
        .forEach(client::publishDiagnostics);
  }

  private static void add(Map<String, List<Diagnostic>> found, String path, Diagnostic one) {
    found.computeIfAbsent(path, _ -> new ArrayList<>()).add(one);
  }

  private static Diagnostic of(Snapshot.SyntaxError error) {
    return new Diagnostic(
        error.text().underline(error.label().span()),
        error.label().text()
            + "\nUntil this is mended or saved, the file counts as it last parsed.",
        DiagnosticSeverity.Warning,
        SOURCE,
        "syntax");
  }

  private static Optional<Diagnostic> of(Problem problem, View view) {
    Finding finding = problem.finding();
    Span span = finding.primary().span();
    return (problem.isUnusedCode() ? view.range(span) : view.underline(span))
        .map(
            range -> {
              var diagnostic =
                  new Diagnostic(
                      range, finding.message(), severity(problem), SOURCE, finding.rule());
              if (problem.isUnusedCode()) {
                diagnostic.setTags(List.of(DiagnosticTag.Unnecessary));
              }
              diagnostic.setRelatedInformation(
                  finding.related().stream()
                      .limit(MAX_RELATED)
                      .flatMap(label -> related(label, view).stream())
                      .toList());
              return diagnostic;
            });
  }

  private static Optional<DiagnosticRelatedInformation> related(Label label, View view) {
    return view.location(label.span())
        .map(
            at ->
                new DiagnosticRelatedInformation(
                    at, label.text().isEmpty() ? "here" : label.text()));
  }

  private static DiagnosticSeverity severity(Problem problem) {
    return switch (problem.kind()) {
      case CONFIRMED ->
          problem.finding().severity() == Severity.ERROR
              ? DiagnosticSeverity.Error
              : DiagnosticSeverity.Warning;
      case GAP -> DiagnosticSeverity.Information;
      case UNCONFIRMED -> DiagnosticSeverity.Hint;
    };
  }
}
