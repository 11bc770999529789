package dev.cukecheck.lsp;

import dev.cukecheck.diagnostics.Product;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CodeLensOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.PositionEncodingKind;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The life of a connection, from the handshake to the exit. */
final class Server implements LanguageServer, AutoCloseable {
  /** Stubs walk syntax trees, and regexes recurse over long steps. */
  private static final long STACK_BYTES = 64L << 20;

  final ExecutorService threads =
      Executors.newCachedThreadPool(
          Thread.ofPlatform().name("request").daemon().stackSize(STACK_BYTES).factory());

  /** Completes with whether the editor asked for a shutdown before the end. */
  final CompletableFuture<Boolean> ended = new CompletableFuture<>();

  private final CompletableFuture<LanguageClient> client = new CompletableFuture<>();
  private volatile @Nullable Session session;
  private volatile boolean shutDown;

  private record Session(Abilities abilities, Folders folders, List<String> roots) {}

  void connect(LanguageClient editor) {
    client.complete(editor);
  }

  Folders folders() {
    return session().folders();
  }

  Abilities abilities() {
    return session().abilities();
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    if (session != null) {
      throw refusal(ResponseErrorCode.InvalidRequest, "the server is already initialized");
    }
    Abilities abilities = Abilities.of(params);
    session = new Session(abilities, new Folders(client.join(), abilities), roots(params));
    return CompletableFuture.completedFuture(
        new InitializeResult(capabilities(), new ServerInfo("cukecheck", Product.VERSION)));
  }

  @Override
  public void initialized(InitializedParams params) {
    if (abilities().watchesFiles()) {
      var everything =
          new DidChangeWatchedFilesRegistrationOptions(
              List.of(new FileSystemWatcher(Either.forLeft("**/*"))));
      var files = new Registration("files", "workspace/didChangeWatchedFiles", everything);
      var _ = client.join().registerCapability(new RegistrationParams(List.of(files)));
    }
    session().roots().forEach(folders()::add);
  }

  @Override
  public CompletableFuture<Object> shutdown() {
    shutDown = true;
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void exit() {
    ended.complete(shutDown);
  }

  @Override
  public void setTrace(SetTraceParams params) {
    // There is no trace to switch on.
  }

  @Override
  public TextDocumentService getTextDocumentService() {
    return new Documents(this);
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return new WorkspaceEvents(this);
  }

  @Override
  public void close() {
    Session last = session;
    if (last != null) {
      last.folders().all().forEach(last.folders()::close);
    }
    threads.shutdown();
  }

  private Session session() {
    Session current = session;
    if (current == null) {
      throw refusal(ResponseErrorCode.ServerNotInitialized, "send `initialize` first");
    }
    if (shutDown) {
      throw refusal(ResponseErrorCode.InvalidRequest, "the server was shut down");
    }
    return current;
  }

  @SuppressWarnings("deprecation") // An editor without workspace folders gives only a root.
  private static List<String> roots(InitializeParams params) {
    return params.getWorkspaceFolders() == null || params.getWorkspaceFolders().isEmpty()
        ? Stream.ofNullable(params.getRootUri()).toList()
        : params.getWorkspaceFolders().stream().map(WorkspaceFolder::getUri).toList();
  }

  private static ServerCapabilities capabilities() {
    var sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Incremental);
    sync.setSave(true);
    var folders = new WorkspaceFoldersOptions();
    folders.setSupported(true);
    folders.setChangeNotifications(true);
    var actions = new CodeActionOptions(List.of(CodeActionKind.QuickFix));
    actions.setResolveProvider(true);

    var offered = new ServerCapabilities();
    offered.setPositionEncoding(PositionEncodingKind.UTF16);
    offered.setTextDocumentSync(sync);
    offered.setWorkspace(new WorkspaceServerCapabilities(folders));
    offered.setDefinitionProvider(true);
    offered.setReferencesProvider(true);
    offered.setHoverProvider(true);
    offered.setCodeLensProvider(new CodeLensOptions(false));
    offered.setWorkspaceSymbolProvider(true);
    offered.setDocumentSymbolProvider(true);
    offered.setCompletionProvider(new CompletionOptions(false, List.of(" ")));
    offered.setCodeActionProvider(actions);
    offered.setRenameProvider(new RenameOptions(true));
    offered.setSemanticTokensProvider(
        new SemanticTokensWithRegistrationOptions(FeatureDisplay.LEGEND, true));
    return offered;
  }

  private static ResponseErrorException refusal(ResponseErrorCode code, String message) {
    return new ResponseErrorException(new ResponseError(code, message, null));
  }
}
