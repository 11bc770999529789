package dev.cukecheck.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionCapabilities;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeActionResolveSupportCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbolCapabilities;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/** An editor that talks to a real server through pipes. Lines and characters count from 0. */
final class Editor implements LanguageClient, AutoCloseable {
  final Path root;
  final LanguageServer remote;
  final TextDocumentService documents;
  final List<String> messages = new CopyOnWriteArrayList<>();
  final List<String> publications = new CopyOnWriteArrayList<>();
  private final Map<String, List<Diagnostic>> diagnostics = new ConcurrentHashMap<>();
  private final Map<String, String> buffers = new HashMap<>();
  private final Server server = new Server();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Pipe toServer = Pipe.open();
  private final Pipe fromServer = Pipe.open();
  private int version;

  /** One that is not capable does not watch the disk, nest symbols or ask for edits later. */
  Editor(Path root, boolean capable) throws IOException {
    this.root = root;
    threads.execute(
        () ->
            Connection.serve(
                server,
                Channels.newInputStream(toServer.source()),
                Channels.newOutputStream(fromServer.sink()),
                _ -> {}));
    Launcher<LanguageServer> launcher =
        LSPLauncher.createClientLauncher(
            this,
            Channels.newInputStream(fromServer.source()),
            Channels.newOutputStream(toServer.sink()),
            threads,
            null);
    var _ = launcher.startListening();
    remote = launcher.getRemoteProxy();
    documents = remote.getTextDocumentService();

    var workspace = new WorkspaceClientCapabilities();
    workspace.setDidChangeWatchedFiles(new DidChangeWatchedFilesCapabilities(capable));
    var text = new TextDocumentClientCapabilities();
    text.setCompletion(new CompletionCapabilities(new CompletionItemCapabilities(true)));
    var actions = new CodeActionCapabilities();
    actions.setResolveSupport(new CodeActionResolveSupportCapabilities(List.of("edit")));
    text.setCodeAction(capable ? actions : null);
    var symbols = new DocumentSymbolCapabilities();
    symbols.setHierarchicalDocumentSymbolSupport(capable);
    text.setDocumentSymbol(symbols);
    var params = new InitializeParams();
    params.setCapabilities(new ClientCapabilities(workspace, text, null));
    params.setWorkspaceFolders(List.of(new WorkspaceFolder(root.toUri().toString(), "root")));
    remote.initialize(params).join();
    remote.initialized(new InitializedParams());
  }

  static void write(Path root, String path, String text) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    Files.writeString(root.resolve(path), text);
  }

  TextDocumentIdentifier file(String path) {
    return new TextDocumentIdentifier(root.resolve(path).toUri().toString());
  }

  String text(String path) {
    return buffers.get(path);
  }

  void open(String path) throws IOException {
    buffers.put(path, Files.readString(root.resolve(path)));
    documents.didOpen(
        new DidOpenTextDocumentParams(
            new TextDocumentItem(file(path).getUri(), "", ++version, text(path))));
  }

  /** Replaces the first occurrence of a text. */
  void replace(String path, String old, String replacement) {
    int start = text(path).indexOf(old);
    assertThat(start).as(old).isNotNegative();
    replace(path, start, start + old.length(), replacement);
  }

  void replace(String path, int start, int end, String replacement) {
    String text = text(path);
    var range = new Range(position(text, start), position(text, end));
    buffers.put(path, text.substring(0, start) + replacement + text.substring(end));
    documents.didChange(
        new DidChangeTextDocumentParams(
            new VersionedTextDocumentIdentifier(file(path).getUri(), ++version),
            List.of(new TextDocumentContentChangeEvent(range, replacement))));
  }

  void apply(WorkspaceEdit edit) throws IOException {
    for (Map.Entry<String, List<TextEdit>> file : edit.getChanges().entrySet()) {
      String path = path(file.getKey());
      if (!buffers.containsKey(path)) {
        open(path);
      }
      var lines = new Lines(text(path));
      for (TextEdit one : file.getValue().reversed()) {
        Range range = one.getRange();
        replace(
            path, lines.offset(range.getStart()), lines.offset(range.getEnd()), one.getNewText());
      }
    }
  }

  void changedOnDisk(String path) {
    var event = new FileEvent(file(path).getUri(), FileChangeType.Changed);
    remote
        .getWorkspaceService()
        .didChangeWatchedFiles(new DidChangeWatchedFilesParams(List.of(event)));
  }

  List<CodeAction> actions(String path, int line) {
    var range = new Range(new Position(line, 0), new Position(line, 0));
    return documents
        .codeAction(new CodeActionParams(file(path), range, new CodeActionContext(List.of())))
        .join()
        .stream()
        .map(Either::getRight)
        .toList();
  }

  /** The diagnostics by path, once every rule has seen every change. */
  Map<String, List<Diagnostic>> settled() {
    roundTrip();
    server.folders().all().forEach(one -> one.settled().orTimeout(2, TimeUnit.MINUTES).join());
    roundTrip();
    return new TreeMap<>(diagnostics);
  }

  /** The same, each as {@code path:line rule}. */
  List<String> problems() {
    var all = new ArrayList<String>();
    settled()
        .forEach(
            (path, list) ->
                list.forEach(
                    one ->
                        all.add(
                            path
                                + ":"
                                + one.getRange().getStart().getLine()
                                + " "
                                + one.getCode().getLeft())));
    return all;
  }

  String path(String uri) {
    return root.relativize(Path.of(URI.create(uri))).toString().replace('\\', '/');
  }

  @Override
  public void publishDiagnostics(PublishDiagnosticsParams params) {
    publications.add(path(params.getUri()));
    diagnostics.put(path(params.getUri()), params.getDiagnostics());
  }

  @Override
  public void showMessage(MessageParams params) {
    messages.add(params.getMessage());
  }

  @Override
  public CompletableFuture<Void> registerCapability(RegistrationParams params) {
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams params) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void logMessage(MessageParams params) {}

  @Override
  public void telemetryEvent(Object event) {}

  @Override
  public void close() throws IOException {
    server.close();
    toServer.sink().close();
    fromServer.sink().close();
    threads.close();
  }

  /** Messages keep their order, so after an answer each side has seen all that came before. */
  private void roundTrip() {
    documents
        .hover(new HoverParams(new TextDocumentIdentifier("untitled:1"), new Position(0, 0)))
        .join();
  }

  private static Position position(String text, int offset) {
    String before = text.substring(0, offset);
    return new Position(
        (int) before.chars().filter(c -> c == '\n').count(), offset - before.lastIndexOf('\n') - 1);
  }
}
