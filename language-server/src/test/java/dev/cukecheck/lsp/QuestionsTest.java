package dev.cukecheck.lsp;

import static dev.cukecheck.lsp.Shop.FEATURE;
import static dev.cukecheck.lsp.Shop.STEPS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuestionsTest {
  private Editor editor;

  @BeforeEach
  void start(@TempDir Path root) throws IOException {
    Shop.writeTo(root);
    editor = new Editor(root, true);
    editor.open(FEATURE);
  }

  @AfterEach
  void stop() throws IOException {
    editor.close();
  }

  @Test
  void goesFromAStepToItsDefinitionAndBack() {
    assertThat(definition(3)).containsExactly(STEPS + ":6");
    assertThat(definition(4)).isEmpty();

    var params =
        new ReferenceParams(editor.file(STEPS), new Position(6, 4), new ReferenceContext(false));
    assertThat(editor.documents.references(params).join())
        .map(this::place)
        .containsExactly(FEATURE + ":3", FEATURE + ":7");
  }

  @Test
  void answersWhileTheFeatureDoesNotParse() {
    editor.settled();
    editor.replace(FEATURE, "    When 🛒 holds 3", "    Whe\n    When 🛒 holds 3");

    assertThat(definition(4)).containsExactly(STEPS + ":6");
    editor.settled();
    assertThat(definition(4)).containsExactly(STEPS + ":6");
    assertThat(definition(3)).isEmpty();
  }

  @Test
  void hoverShowsTheHandlerAndArgumentsOrTheNearestDefinition() {
    assertThat(hover(3))
        .contains("` {int} 3 `, ` {string} \"🍎\" `", "2 uses")
        .endsWith("```js\nfunction (count, name) {\n  this.basket.add(count, name);\n}\n```");
    assertThat(hover(7)).contains("{int} 1", "{int} 2");
    assertThat(hover(4)).startsWith("Did you mean ` the shop is open `?");
  }

  @Test
  void countsTheUsesAboveEachDefinition() {
    assertThat(editor.documents.codeLens(new CodeLensParams(editor.file(STEPS))).join())
        .map(lens -> lens.getRange().getStart().getLine() + " " + lens.getCommand().getTitle())
        .containsExactly("2 1 use", "6 2 uses", "10 unused");
  }

  @Test
  void findsDefinitionsAsWorkspaceSymbols() {
    assertThat(
            editor
                .remote
                .getWorkspaceService()
                .symbol(new WorkspaceSymbolParams("CASH pay"))
                .join()
                .get())
        .asString()
        .contains("/^I pay by (card|cash)$/")
        .doesNotContain("shop is open");
  }

  @Test
  void completesStepsWithTheMostUsedFirst() {
    editor.replace(FEATURE, "Then the shop is opened", "And ");

    assertThat(completions(4, 8))
        .containsExactly(
            "🛒 holds ${1:int} of \"${2:string}\"", "the shop is open", "I pay by ${1|card,cash|}");
    assertThat(completions(1, 10)).isEmpty();

    editor.replace(FEATURE, "And ", "And I ");
    assertThat(completions(4, 10)).containsExactly("I pay by ${1|card,cash|}");

    editor.replace(FEATURE, "And I ", "And holds 4 o");
    assertThat(completions(4, 17)).hasSize(1);
  }

  @Test
  void completesInTheFeaturesOwnLanguageAndScope() throws IOException {
    Editor.write(
        editor.root, "package.json", "{\"devDependencies\": {\"@cucumber/cucumber\": \"12\"}}");
    Editor.write(editor.root, "other/features/steps.rb", "Given('ein Laden') { open }\n");
    Editor.write(
        editor.root,
        "other/features/a.feature",
        "# language: de\nFunktionalität: A\nSzenario: B\nAngenommen ");
    editor.changedOnDisk("other");
    editor.open("other/features/a.feature");

    var params = new CompletionParams(editor.file("other/features/a.feature"), new Position(3, 11));
    assertThat(editor.documents.completion(params).join().getRight().getItems())
        .map(CompletionItem::getLabel)
        .containsExactly("ein Laden");
  }

  @Test
  void highlightsArgumentsInUtf16Units() {
    assertThat(
            editor
                .documents
                .semanticTokensFull(new SemanticTokensParams(editor.file(FEATURE)))
                .join()
                .getData())
        .containsExactly(3, 18, 1, 0, 0, 0, 5, 4, 0, 0, 4, 18, 7, 0, 0);
  }

  @Test
  void outlinesTheFeature() {
    DocumentSymbol feature =
        editor
            .documents
            .documentSymbol(new DocumentSymbolParams(editor.file(FEATURE)))
            .join()
            .getFirst()
            .getRight();

    assertThat(feature.getName()).isEqualTo("Shop");
    assertThat(feature.getChildren())
        .map(one -> one.getName() + " to " + one.getRange().getEnd().getLine())
        .containsExactly("Buying to 5", "Many to 12");
    assertThat(feature.getChildren().getLast().getChildren())
        .map(DocumentSymbol::getName)
        .containsExactly("Sizes");
  }

  @Test
  @SuppressWarnings("deprecation")
  void outlinesItFlatForAnEditorThatDoesNotNestSymbols() throws IOException {
    try (var plain = new Editor(editor.root, false)) {
      assertThat(
              plain.documents.documentSymbol(new DocumentSymbolParams(plain.file(FEATURE))).join())
          .map(one -> one.getLeft().getName())
          .containsExactly("Shop", "Buying", "Many", "Sizes");
    }
  }

  private List<String> definition(int line) {
    return editor
        .documents
        .definition(new DefinitionParams(editor.file(FEATURE), new Position(line, 9)))
        .join()
        .getLeft()
        .stream()
        .map(this::place)
        .toList();
  }

  private String hover(int line) {
    return editor
        .documents
        .hover(new HoverParams(editor.file(FEATURE), new Position(line, 9)))
        .join()
        .getContents()
        .getRight()
        .getValue();
  }

  private List<String> completions(int line, int character) {
    return editor
        .documents
        .completion(new CompletionParams(editor.file(FEATURE), new Position(line, character)))
        .join()
        .getRight()
        .getItems()
        .stream()
        .map(item -> item.getTextEdit().getLeft().getNewText())
        .toList();
  }

  private String place(Location location) {
    return editor.path(location.getUri()) + ":" + location.getRange().getStart().getLine();
  }
}
