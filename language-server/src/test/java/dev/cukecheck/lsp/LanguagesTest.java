package dev.cukecheck.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Position;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What depends on the language of the steps. */
class LanguagesTest {
  private static final String FEATURE = "features/shop.feature";
  private static final String GO = "shop_test.go";

  @TempDir Path root;

  @BeforeEach
  void feature() throws IOException {
    Editor.write(root, FEATURE, "Feature: F\nScenario: S\nGiven I pay\nGiven I sing\n");
  }

  @Test
  void aPythonHandlerKeepsItsIndentation() throws IOException {
    Editor.write(
        root,
        "features/steps/shop.py",
        "from behave import given\n\n@given('I pay')\ndef pay(context):\n    till()\n");
    try (var editor = new Editor(root, true)) {
      Hover hover =
          editor.documents.hover(new HoverParams(editor.file(FEATURE), new Position(2, 8))).join();

      assertThat(hover.getContents().getRight().getValue())
          .endsWith("def pay(context):\n    till()\n```");
    }
  }

  @Test
  void aGoFileStandsAsItLastParsedAndItsStubIsIndentedWithTabs() throws IOException {
    Editor.write(root, "go.mod", "module shop\n");
    Editor.write(
        root,
        GO,
        """
        package shop

        import "github.com/cucumber/godog"

        func pay() error { return till() }

        func InitializeScenario(ctx *godog.ScenarioContext) {
        \tctx.Step(`^I pay$`, pay)
        }
        """);
    try (var editor = new Editor(root, true)) {
      editor.open(GO);
      editor.settled();
      editor.replace(GO, "$`", "$");
      assertThat(editor.problems())
          .hasSize(2)
          .contains(FEATURE + ":3 undefined-step")
          .anyMatch(one -> one.startsWith(GO) && one.endsWith("syntax"));

      editor.replace(GO, "$", "$`");
      editor.apply(editor.actions(FEATURE, 3).getLast().getEdit());
      assertThat(editor.text(GO)).contains("\n\t\treturn godog.ErrPending\n");
    }
  }
}
