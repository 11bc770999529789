package dev.cukecheck.lsp;

import dev.cukecheck.analyzer.fix.Changes;
import dev.cukecheck.analyzer.fix.FileChange;
import dev.cukecheck.analyzer.query.Stub;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Turns changes to files into edits for the editor to make. The server writes nothing. */
final class Edits {
  private final View view;
  private final Abilities abilities;

  Edits(View view, Abilities abilities) {
    this.view = view;
    this.abilities = abilities;
  }

  /** A file that {@code fix} would delete is emptied, which the editor can undo. */
  WorkspaceEdit of(Changes changes) {
    var byPath = new TreeMap<String, List<TextEdit>>();
    for (FileChange file : changes.files()) {
      Lines lines = view.analyzed(file.path());
      byPath.put(
          file.path(),
          file.edits().stream()
              .map(one -> new TextEdit(lines.range(one.span()), one.text()))
              .toList());
    }
    return of(byPath);
  }

  Optional<WorkspaceEdit> of(Stub stub) {
    return view.range(stub.at())
        .map(range -> of(Map.of(stub.at().path(), List.of(new TextEdit(range, stub.text())))));
  }

  private WorkspaceEdit of(Map<String, List<TextEdit>> byPath) {
    if (!abilities.documentChanges()) {
      var changes = new TreeMap<String, List<TextEdit>>();
      byPath.forEach((path, edits) -> changes.put(view.uri(path), edits));
      return new WorkspaceEdit(changes);
    }
    // With its version, the editor refuses an edit to a file that has changed meanwhile.
    var changes = new ArrayList<Either<TextDocumentEdit, ResourceOperation>>();
    byPath.forEach(
        (path, edits) -> {
          Integer version = view.document(path).map(Document::version).orElse(null);
          var file = new VersionedTextDocumentIdentifier(view.uri(path), version);
          changes.add(
              Either.forLeft(
                  new TextDocumentEdit(
                      file,
                      edits.stream().map(Either::<TextEdit, SnippetTextEdit>forLeft).toList())));
        });
    return new WorkspaceEdit(changes);
  }
}
