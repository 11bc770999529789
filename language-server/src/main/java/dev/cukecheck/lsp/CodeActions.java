package dev.cukecheck.lsp;

import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.fix.Changes;
import dev.cukecheck.analyzer.query.QuickFix;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;

/** Quick fixes and stubs. An editor lists them at each move, so the proof waits for a choice. */
final class CodeActions {
  private final Folders.Place place;
  private final Abilities abilities;

  /** What finds a listed fix again. */
  record Choice(String uri, int line, String rule, String message) {

    static Choice of(CodeAction action) {
      if (action.getData() instanceof JsonElement data
          && data.isJsonObject()
          && data.getAsJsonObject().has("uri")) {
        return new Gson().fromJson(data, Choice.class);
      }
      throw new CannotCheckException("this action has nothing to resolve");
    }
  }

  CodeActions(Folders.Place place, Abilities abilities) {
    this.place = place;
    this.abilities = abilities;
  }

  /** Whether the line has a problem, without which there is no fix to look for. */
  boolean mayHaveFixes(View view, int line) {
    return view.snapshot.syntaxErrors().isEmpty() && !view.problemsAt(place.path(), line).isEmpty();
  }

  List<CodeAction> fixes(AnalysisSession session, View view, int line) {
    var actions = new ArrayList<CodeAction>();
    for (QuickFix fix : QuickFix.at(session.judge(), place.path(), line)) {
      Finding finding = fix.finding();
      CodeAction action = quickFix(fix.title());
      action.setIsPreferred(fix.safe());
      if (abilities.resolvesEdits()) {
        action.setData(new Choice(view.uri(place.path()), line, finding.rule(), finding.message()));
        actions.add(action);
      } else {
        Changes changes = session.quickFix(finding);
        if (!changes.files().isEmpty()) {
          action.setEdit(new Edits(view, abilities).of(changes));
          actions.add(action);
        }
      }
    }
    return actions;
  }

  Changes prove(AnalysisSession session, View view, Choice choice) {
    view.requireWhole();
    Finding finding =
        QuickFix.at(session.judge(), place.path(), choice.line()).stream()
            .map(QuickFix::finding)
            .filter(
                one -> one.rule().equals(choice.rule()) && one.message().equals(choice.message()))
            .findFirst()
            .orElseThrow(CancellationException::new);
    Changes changes = session.quickFix(finding);
    if (changes.files().isEmpty()) {
      throw new CannotCheckException(
          "this fix was left out: "
              + changes.left().stream()
                  .map(Changes.Left::reason)
                  .distinct()
                  .collect(joining("; ")));
    }
    return changes;
  }

  Optional<CodeAction> stub(View view, int line) {
    return view.steps()
        .stubFor(place.path(), line)
        .filter(stub -> !view.snapshot.syntaxErrors().containsKey(stub.at().path()))
        .flatMap(
            stub ->
                new Edits(view, abilities)
                    .of(stub)
                    .map(
                        edit -> {
                          CodeAction action = quickFix("Define this step in " + stub.at().path());
                          action.setEdit(edit);
                          return action;
                        }));
  }

  private static CodeAction quickFix(String title) {
    var action =
        new CodeAction(title.substring(0, 1).toUpperCase(Locale.ROOT) + title.substring(1));
    action.setKind(CodeActionKind.QuickFix);
    return action;
  }
}
