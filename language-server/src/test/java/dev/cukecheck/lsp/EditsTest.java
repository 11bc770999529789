package dev.cukecheck.lsp;

import static dev.cukecheck.lsp.Shop.FEATURE;
import static dev.cukecheck.lsp.Shop.STEPS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditsTest {
  @TempDir Path root;

  @BeforeEach
  void suite() throws IOException {
    Shop.writeTo(root);
  }

  @Test
  void definesAnUndefinedStep() throws IOException {
    try (var editor = new Editor(root, true)) {
      assertThat(editor.actions(FEATURE, 2)).isEmpty();
      CodeAction define = editor.actions(FEATURE, 4).getLast();
      editor.apply(define.getEdit());

      assertThat(define.getTitle()).isEqualTo("Define this step in " + STEPS);
      assertThat(editor.text(STEPS)).contains("});\n\nThen(/^the shop is opened$/, function () {");
      assertThat(editor.problems()).noneMatch(one -> one.contains("undefined-step"));
    }
  }

  @Test
  void provesAFixOnceItIsChosen() throws IOException {
    try (var editor = new Editor(root, true)) {
      CodeAction listed = editor.actions(STEPS, 10).getFirst();
      assertThat(listed.getEdit()).isNull();

      editor.apply(editor.documents.resolveCodeAction(listed).join().getEdit());

      assertThat(editor.text(STEPS)).contains("basket").doesNotContain("I pay");
    }
  }

  @Test
  void provesAFixAtOnceForAnEditorThatWillNotAskAgain() throws IOException {
    try (var editor = new Editor(root, false)) {
      editor.apply(editor.actions(STEPS, 10).getFirst().getEdit());

      assertThat(editor.text(STEPS)).contains("basket").doesNotContain("I pay", "Then");
      assertThat(root.resolve(STEPS)).content().contains("I pay");
    }
  }

  @Test
  void renamesFromAStepAndReachesUnsavedUses() throws IOException {
    try (var editor = new Editor(root, true)) {
      editor.open(FEATURE);
      editor.replace(FEATURE, "Then the shop is opened", "And 🛒 holds 9 of \"figs\"");

      assertThat(prepare(editor, FEATURE, 3, 10)).isEqualTo("🛒 holds {int} of {string}");
      assertThat(prepare(editor, STEPS, 6, 10)).isEqualTo("🛒 holds {int} of {string}");
      assertThat(prepare(editor, STEPS, 6, 47)).as("a parameter of the handler").isNull();
      editor.apply(rename(editor, 3, "🛒 has {int} of {string}"));

      assertThat(editor.text(STEPS)).contains("When('🛒 has {int} of {string}', function");
      assertThat(editor.text(FEATURE)).contains("🛒 has 3 of", "🛒 has 9 of", "🛒 has <count> of");
    }
  }

  @Test
  void refusesARenameThatItCannotProve() throws IOException {
    try (var editor = new Editor(root, true)) {
      editor.open(FEATURE);
      assertThatThrownBy(() -> rename(editor, 2, "I pay by cash"))
          .hasMessageContaining(STEPS + ":11");
      assertThatThrownBy(() -> rename(editor, 0, "x")).hasMessageContaining("no step definition");

      editor.replace(FEATURE, "Then the", "The the");
      assertThatThrownBy(() -> rename(editor, 2, "we are open"))
          .hasMessageContaining("first mend the syntax of " + FEATURE);
    }
  }

  private static String prepare(Editor editor, String path, int line, int character) {
    var params = new PrepareRenameParams(editor.file(path), new Position(line, character));
    var answer = editor.documents.prepareRename(params).join();
    return answer == null ? null : answer.getSecond().getPlaceholder();
  }

  private static WorkspaceEdit rename(Editor editor, int line, String pattern) {
    return editor
        .documents
        .rename(new RenameParams(editor.file(FEATURE), new Position(line, 10), pattern))
        .join();
  }
}
