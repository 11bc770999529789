package dev.cukecheck.lsp;

import dev.cukecheck.analyzer.query.Stub;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;

/** Changes to files, for the editor to make. */
final class Edits {
  private final View view;

  Edits(View view) {
    this.view = view;
  }

  List<CodeAction> actions(String path, CodeActionParams params) {
    return view
        .analyzedLine(path, params.getRange().getStart())
        .flatMap(line -> view.steps().stubFor(path, line))
        .flatMap(this::define)
        .stream()
        .toList();
  }

  private Optional<CodeAction> define(Stub stub) {
    String path = stub.at().path();
    return view.range(stub.at())
        .map(
            range -> {
              var action = new CodeAction("Define this step in " + path);
              action.setKind(CodeActionKind.QuickFix);
              action.setEdit(edit(Map.of(path, List.of(new TextEdit(range, stub.text())))));
              return action;
            });
  }

  private WorkspaceEdit edit(Map<String, List<TextEdit>> byPath) {
    var changes = new TreeMap<String, List<TextEdit>>();
    byPath.forEach((path, edits) -> changes.put(view.uri(path), edits));
    return new WorkspaceEdit(changes);
  }
}
