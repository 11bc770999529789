package dev.cukecheck.lsp;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Optional;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;

/**
 * What the editor says it can do.
 *
 * @param referencesCommand a command of the editor that shows a list of places; empty if none
 */
record Abilities(
    boolean watchesFiles,
    boolean refreshesLenses,
    boolean refreshesTokens,
    boolean snippets,
    boolean nestsSymbols,
    boolean documentChanges,
    boolean resolvesEdits,
    String referencesCommand) {

  static Abilities of(InitializeParams params) {
    Optional<ClientCapabilities> all = Optional.ofNullable(params.getCapabilities());
    Optional<WorkspaceClientCapabilities> workspace = all.map(ClientCapabilities::getWorkspace);
    return new Abilities(
        workspace
            .map(one -> one.getDidChangeWatchedFiles())
            .map(one -> one.getDynamicRegistration())
            .orElse(false),
        workspace.map(one -> one.getCodeLens()).map(one -> one.getRefreshSupport()).orElse(false),
        workspace
            .map(one -> one.getSemanticTokens())
            .map(one -> one.getRefreshSupport())
            .orElse(false),
        all.map(ClientCapabilities::getTextDocument)
            .map(one -> one.getCompletion())
            .map(one -> one.getCompletionItem())
            .map(one -> one.getSnippetSupport())
            .orElse(false),
        all.map(ClientCapabilities::getTextDocument)
            .map(one -> one.getDocumentSymbol())
            .map(one -> one.getHierarchicalDocumentSymbolSupport())
            .orElse(false),
        workspace
            .map(one -> one.getWorkspaceEdit())
            .map(one -> one.getDocumentChanges())
            .orElse(false),
        all.map(ClientCapabilities::getTextDocument)
            .map(one -> one.getCodeAction())
            .map(one -> one.getResolveSupport())
            .map(one -> one.getProperties().contains("edit"))
            .orElse(false),
        params.getInitializationOptions() instanceof JsonObject options
                && options.get("referencesCommand") instanceof JsonPrimitive name
            ? name.getAsString()
            : "");
  }
}
