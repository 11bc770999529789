package dev.cukecheck.lsp;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.fix.Changes;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** The protocol's notifications and requests about one file. */
final class Documents implements TextDocumentService {
  private final Server server;

  /** A question about a line of a file, as the analysis counts it. */
  private interface LineQuestion<R> {
    R ask(View view, String path, int line);
  }

  Documents(Server server) {
    this.server = server;
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    TextDocumentItem item = params.getTextDocument();
    var opened = new Document(item.getUri(), item.getVersion(), new Lines(item.getText()), true);
    server.folders().open(opened);
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    int version = Objects.requireNonNullElse(params.getTextDocument().getVersion(), 0);
    update(
        params.getTextDocument(),
        before -> {
          Lines lines = before.lines();
          for (TextDocumentContentChangeEvent change : params.getContentChanges()) {
            lines = lines.with(change);
          }
          return new Document(before.uri(), version, lines, false);
        });
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    update(
        params.getTextDocument(), one -> new Document(one.uri(), one.version(), one.lines(), true));
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    server.folders().update(params.getTextDocument().getUri(), _ -> null);
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    return atLine(params, Navigation::definitions)
        .thenApply(found -> Either.forLeft(found.orElse(List.of())));
  }

  @Override
  public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
    boolean withDefinition = params.getContext().isIncludeDeclaration();
    return atLine(
            params, (view, path, line) -> Navigation.references(view, path, line, withDefinition))
        .thenApply(found -> found.orElse(List.of()));
  }

  @Override
  public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
    return atLine(params, Hovers::at)
        .<@Nullable Hover>thenApply(found -> found.flatMap(hover -> hover).orElse(null));
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    boolean snippets = server.abilities().snippets();
    return ask(
            params.getTextDocument(),
            (view, path) ->
                view.snapshot.texts().containsKey(path) || view.document(path).isEmpty(),
            (view, path) -> Completions.at(view, path, params.getPosition(), snippets))
        .thenApply(found -> Either.forRight(found.orElse(new CompletionList(List.of()))));
  }

  @Override
  public CompletableFuture<List<? extends CodeLens>> codeLens(CodeLensParams params) {
    String command = server.abilities().referencesCommand();
    return current(params.getTextDocument(), (view, path) -> Navigation.lenses(view, path, command))
        .thenApply(found -> found.orElse(List.of()));
  }

  @Override
  public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
    return current(params.getTextDocument(), FeatureDisplay::arguments)
        .thenApply(found -> found.orElse(new SemanticTokens(List.of())));
  }

  @Override
  @SuppressWarnings("deprecation") // The signature names the flat kind of symbol too.
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams params) {
    boolean nested = server.abilities().nestsSymbols();
    String uri = params.getTextDocument().getUri();
    return current(params.getTextDocument(), FeatureDisplay::outline)
        .thenApply(
            found -> {
              List<DocumentSymbol> top = found.orElse(List.of());
              return nested
                  ? top.stream().map(Either::<SymbolInformation, DocumentSymbol>forRight).toList()
                  : FeatureDisplay.flat(top, uri)
                      .map(Either::<SymbolInformation, DocumentSymbol>forLeft)
                      .toList();
            });
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    Optional<Folders.Place> place = server.folders().placeOf(params.getTextDocument().getUri());
    Position position = params.getRange().getStart();
    return current(
            params.getTextDocument(),
            (view, path) ->
                view.analyzedLine(path, position)
                    .map(line -> actions(place.orElseThrow(), view, line)))
        .thenApply(
            found ->
                found.flatMap(actions -> actions).orElse(List.of()).stream()
                    .map(Either::<Command, CodeAction>forRight)
                    .toList());
  }

  @Override
  public CompletableFuture<CodeAction> resolveCodeAction(CodeAction action) {
    if (action.getEdit() != null) {
      return CompletableFuture.completedFuture(action);
    }
    CodeActions.Choice choice = CodeActions.Choice.of(action);
    Folders.Place place = require(choice.uri());
    var actions = new CodeActions(place, server.abilities());
    return edit(place, (session, view) -> actions.prove(session, view, choice))
        .thenApply(
            edit -> {
              action.setEdit(edit);
              return action;
            });
  }

  @Override
  public CompletableFuture<
          @Nullable Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>>
      prepareRename(PrepareRenameParams params) {
    return current(
            params.getTextDocument(),
            (view, path) -> Renames.prepare(view, path, params.getPosition()))
        .<@Nullable Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>>thenApply(
            found ->
                found
                    .flatMap(result -> result)
                    .map(
                        Either3
                            ::<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>forSecond)
                    .orElse(null));
  }

  @Override
  public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
    Folders.Place place = require(params.getTextDocument().getUri());
    return edit(place, (session, view) -> Renames.rename(session, view, place.path(), params));
  }

  private List<CodeAction> actions(Folders.Place place, View view, int line) {
    var offered = new CodeActions(place, server.abilities());
    var actions = new ArrayList<CodeAction>();
    if (offered.mayHaveFixes(view, line)) {
      actions.addAll(
          place.folder().ask((session, now) -> offered.fixes(session, now, line)).join());
    }
    offered.stub(view, line).ifPresent(actions::add);
    return actions;
  }

  /** Works out proved edits, on what the disk holds now, whatever a watcher has missed. */
  private CompletableFuture<WorkspaceEdit> edit(
      Folders.Place place, BiFunction<AnalysisSession, View, Changes> prove) {
    place.folder().reload();
    return place
        .folder()
        .ask(
            (session, view) -> {
              Changes changes = prove.apply(session, view);
              changes.warnings().forEach(server.folders()::warn);
              return new Edits(view, server.abilities()).of(changes);
            });
  }

  private Folders.Place require(String uri) {
    return server
        .folders()
        .placeOf(uri)
        .orElseThrow(() -> new CannotCheckException(uri + " is in no workspace folder"));
  }

  private void update(TextDocumentIdentifier file, UnaryOperator<Document> change) {
    server.folders().update(file.getUri(), before -> before == null ? null : change.apply(before));
  }

  /** Answers at once, unless the line has been edited since the last analysis. */
  private <R> CompletableFuture<Optional<R>> atLine(
      TextDocumentPositionParams params, LineQuestion<R> question) {
    Position position = params.getPosition();
    return ask(
            params.getTextDocument(),
            (view, path) -> view.analyzedLine(path, position).isPresent(),
            (view, path) ->
                view.analyzedLine(path, position).map(line -> question.ask(view, path, line)))
        .thenApply(found -> found.flatMap(answer -> answer));
  }

  private <R> CompletableFuture<Optional<R>> current(
      TextDocumentIdentifier file, BiFunction<View, String, R> question) {
    return ask(file, (_, _) -> false, question);
  }

  /** Asks the last finished analysis if that will do, and otherwise waits for the current one. */
  private <R> CompletableFuture<Optional<R>> ask(
      TextDocumentIdentifier file,
      BiPredicate<View, String> willDo,
      BiFunction<View, String, R> question) {
    Folders.Place place = server.folders().placeOf(file.getUri()).orElse(null);
    if (place == null) {
      return CompletableFuture.completedFuture(Optional.empty());
    }
    Optional<View> last = place.folder().view().filter(view -> willDo.test(view, place.path()));
    return (last.isPresent()
            ? CompletableFuture.completedFuture(last)
            : place.folder().currentView())
        .thenApplyAsync(
            found -> found.map(view -> question.apply(view, place.path())), server.threads);
  }
}
