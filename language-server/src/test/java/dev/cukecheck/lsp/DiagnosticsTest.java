package dev.cukecheck.lsp;

import static dev.cukecheck.lsp.Shop.FEATURE;
import static dev.cukecheck.lsp.Shop.STEPS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.query.SuiteFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DiagnosticTag;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersChangeEvent;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class DiagnosticsTest {
  private static final String UNDEFINED = FEATURE + ":4 undefined-step";
  private static final String UNUSED = STEPS + ":10 unused-definition";

  @TempDir Path root;

  @BeforeEach
  void suite() throws IOException {
    Shop.writeTo(root);
  }

  @Test
  void fadesAllOfAnUnusedDefinition() throws IOException {
    try (var editor = new Editor(root, true)) {
      Diagnostic unused = editor.settled().get(STEPS).getFirst();

      assertThat(editor.problems()).containsExactly(UNDEFINED, UNUSED);
      assertThat(unused.getTags()).containsExactly(DiagnosticTag.Unnecessary);
      assertThat(unused.getRange()).isEqualTo(new Range(new Position(10, 0), new Position(12, 2)));
    }
  }

  @Test
  void publishesOnlyWhatChangedAndGoesBackToTheDiskOnClosing() throws IOException {
    try (var editor = new Editor(root, true)) {
      editor.open(FEATURE);
      editor.settled();
      editor.publications.clear();

      editor.replace(FEATURE, "opened", "open");
      assertThat(editor.problems()).containsExactly(UNUSED);
      assertThat(editor.publications).containsExactly(FEATURE);

      editor.documents.didClose(new DidCloseTextDocumentParams(editor.file(FEATURE)));
      assertThat(editor.problems()).containsExactly(UNDEFINED, UNUSED);
    }
  }

  @Test
  void theLastGoodParseStandsUntilTheFileIsSaved() throws IOException {
    try (var editor = new Editor(root, true)) {
      editor.open(STEPS);
      editor.open(FEATURE);
      editor.replace(FEATURE, "    When 🛒 holds 3", "    Whe\n    When 🛒 holds 3");
      editor.replace(STEPS, "Given('the", "Given('half\nGiven('the");

      assertThat(editor.problems())
          .containsExactly(
              FEATURE + ":3 syntax",
              FEATURE + ":5 undefined-step",
              STEPS + ":2 syntax",
              STEPS + ":11 unused-definition");

      editor.documents.didSave(new DidSaveTextDocumentParams(editor.file(FEATURE)));
      assertThat(editor.problems()).containsExactly(FEATURE + ":3 syntax", STEPS + ":2 syntax");
      assertThat(editor.settled().get(FEATURE).getFirst().getSeverity())
          .isEqualTo(DiagnosticSeverity.Error);
      assertThat(editor.messages).isEmpty();
    }
  }

  @Test
  void saysOnceWhyNothingWasChecked() throws IOException {
    Files.delete(root.resolve(STEPS));
    try (var editor = new Editor(root, true)) {
      editor.open(FEATURE);
      editor.settled();
      editor.replace(FEATURE, "opened", "open");
      editor.settled();

      assertThat(editor.messages).singleElement().asString().contains("no step definitions");
    }
  }

  @Test
  void followsTheConfigurationAndOutlivesABrokenOne() throws IOException {
    try (var editor = new Editor(root, true)) {
      editor.settled();
      Editor.write(root, ".cukecheck.json", "{\"rules\": ");
      editor.changedOnDisk(".cukecheck.json");
      assertThat(editor.problems()).containsExactly(UNDEFINED, UNUSED);
      assertThat(editor.messages).singleElement().asString().contains(".cukecheck.json");

      Editor.write(root, ".cukecheck.json", "{\"rules\": {\"unused-definition\": \"off\"}}");
      editor.changedOnDisk(".cukecheck.json");
      assertThat(editor.problems()).containsExactly(UNDEFINED);
    }
  }

  @Test
  @Timeout(120)
  void watchesTheDiskItselfForAnEditorThatDoesNot() throws Exception {
    try (var editor = new Editor(root, false)) {
      editor.settled();
      Editor.write(
          root, "features/new/deep/pay.feature", "Feature: P\nScenario: S\nThen I pay by cash\n");
      while (editor.problems().contains(UNUSED)) {
        Thread.sleep(20);
      }
      Files.delete(root.resolve("features/new/deep/pay.feature"));
      while (!editor.problems().contains(UNUSED)) {
        Thread.sleep(20);
      }
      assertThat(editor.problems()).containsExactly(UNDEFINED, UNUSED);
    }
  }

  @Test
  void leavesBuildOutputAndIgnoredFilesUnwatched() throws IOException {
    Editor.write(root, ".gitignore", "*.log\n");
    try (var session = AnalysisSession.open(root)) {
      SuiteFiles files = session.steps().files();

      assertThat(List.of("features/new.js", ".cukecheck.json", ".config/cucumber.yml"))
          .allMatch(files::mayRead);
      assertThat(List.of("test.log", ".git/index", "node_modules/a/b.js"))
          .noneMatch(files::mayRead);
    }
  }

  @Test
  void saysOnceThatAFeatureInNoFolderIsNotChecked() throws IOException {
    Shop.writeTo(root.resolve("inside"));
    Editor.write(root, "other.feature", "Feature: Other\n");
    try (var editor = new Editor(root.resolve("inside"), true)) {
      editor.open(FEATURE);
      editor.open("../" + STEPS);
      editor.settled();
      assertThat(editor.messages).isEmpty();

      editor.open("../" + FEATURE);
      editor.open("../other.feature");
      editor.settled();
      assertThat(editor.messages)
          .singleElement()
          .asString()
          .contains("shop.feature is not checked", "no workspace folder");
    }
  }

  @Test
  void eachWorkspaceFolderIsASuiteOfItsOwn() throws IOException {
    Path first = root.resolve("café one");
    Path second = root.resolve("two");
    Shop.writeTo(first);
    Shop.writeTo(second);
    Editor.write(second, "features/pay.feature", "Feature: P\nScenario: S\nThen I pay by cash\n");
    var added = List.of(new WorkspaceFolder(second.toUri().toString(), "two"));
    try (var editor = new Editor(first, true)) {
      WorkspaceService workspace = editor.remote.getWorkspaceService();

      workspace.didChangeWorkspaceFolders(
          new DidChangeWorkspaceFoldersParams(new WorkspaceFoldersChangeEvent(added, List.of())));
      assertThat(editor.problems()).containsExactly("../two/" + UNDEFINED, UNDEFINED, UNUSED);

      workspace.didChangeWorkspaceFolders(
          new DidChangeWorkspaceFoldersParams(new WorkspaceFoldersChangeEvent(List.of(), added)));
      assertThat(editor.problems()).containsExactly(UNDEFINED, UNUSED);
    }
  }
}
