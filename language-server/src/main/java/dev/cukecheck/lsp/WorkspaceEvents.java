package dev.cukecheck.lsp;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The protocol's notifications and requests about the whole workspace. */
final class WorkspaceEvents implements WorkspaceService {
  private final Server server;

  WorkspaceEvents(Server server) {
    this.server = server;
  }

  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {
    // The editor holds no settings of ours: they are in each folder's own configuration file.
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    server.folders().changedOnDisk(params.getChanges().stream().map(FileEvent::getUri));
  }

  @Override
  public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
    params.getEvent().getRemoved().forEach(folder -> server.folders().remove(folder.getUri()));
    params.getEvent().getAdded().forEach(folder -> server.folders().add(folder.getUri()));
  }

  @Override
  @SuppressWarnings("deprecation") // The signature names the old kind of symbol too.
  public CompletableFuture<
          Either<List<? extends SymbolInformation>, List<? extends WorkspaceSymbol>>>
      symbol(WorkspaceSymbolParams params) {
    List<CompletableFuture<Optional<View>>> views =
        server.folders().all().stream().map(Folder::currentView).toList();
    return CompletableFuture.supplyAsync(
        () ->
            Either.forRight(
                views.stream()
                    .flatMap(view -> view.join().stream())
                    .flatMap(view -> Navigation.symbols(view, params.getQuery()))
                    .distinct()
                    .toList()),
        server.threads);
  }
}
