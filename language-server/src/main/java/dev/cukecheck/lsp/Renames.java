package dev.cukecheck.lsp;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.fix.Changes;
import dev.cukecheck.analyzer.query.DefinedStep;
import dev.cukecheck.analyzer.query.StepUse;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.util.Ranges;

/** Rewording a definition, from its pattern or from a step that runs it. */
final class Renames {
  private Renames() {}

  /** What the editor selects, and the pattern that it offers to edit. */
  static Optional<PrepareRenameResult> prepare(View view, String path, Position position) {
    return view.analyzedLine(path, position)
        .flatMap(
            line -> {
              List<DefinedStep> meant = Navigation.meant(view, path, line);
              Span selected =
                  view.steps().stepsAt(path, line).stream()
                      .map(StepUse::span)
                      .findFirst()
                      .or(() -> meant.stream().map(DefinedStep::head).findFirst())
                      .orElse(null);
              return selected == null || meant.size() != 1
                  ? Optional.empty()
                  : view.range(selected)
                      .filter(range -> Ranges.containsPosition(range, position))
                      .map(
                          range ->
                              new PrepareRenameResult(range, meant.getFirst().pattern().display()));
            });
  }

  static Changes rename(AnalysisSession session, View view, String path, RenameParams params) {
    view.requireWhole();
    List<Span> meant =
        Navigation.meant(view, path, params.getPosition().getLine() + 1).stream()
            .map(DefinedStep::span)
            .distinct()
            .toList();
    if (meant.size() != 1) {
      throw new CannotCheckException(
          meant.isEmpty()
              ? "there is no step definition here, and no step that runs one"
              : "several definitions match this step; rename one of them in its own file");
    }
    return session.rename(meant.getFirst().path(), meant.getFirst().line(), params.getNewName());
  }
}
