package dev.cukecheck.analyzer.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.cukecheck.analyzer.config.SettingsBuilder;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceTest {
  @TempDir Path root;
  @TempDir Path outside;
  private final SettingsBuilder settings = new SettingsBuilder();

  @Test
  void builtInExcludesAndHiddenEntriesApplyAtAnyDepth() throws IOException {
    touch("a/node_modules/x.js", "a/target/x.js", "a/.features-gen/x.js", "test-results/x.js");
    touch("playwright-report/x.js", ".git/x.js", "a/.x.js", "a/x.js", "b/target");
    touch("venv/lib/python3.13/site-packages/tool/a.feature");
    assertThat(open().files()).containsExactly("a/x.js", "b/target");

    settings.includeHidden(true);
    assertThat(open().files()).containsExactly("a/.x.js", "a/x.js", "b/target");

    settings.excludeDefaults(false);
    assertThat(open().files()).hasSize(9).doesNotContain(".git/x.js");
  }

  @Test
  void excludingAFolderPrunesIt() throws IOException {
    touch("a/x.js", "b/x.js", "c/x.js", "d/x.js", "d/deep/x.gen.js");
    settings.exclude(List.of("a", "./b/", "c/**", "*.gen.js"));
    assertThat(open().files()).containsExactly("d/x.js");
    assertThat(open().skipped())
        .extracting(Skipped::path)
        .containsExactly("a", "b", "c", "d/deep/x.gen.js");
  }

  @Test
  void everyKindOfIgnoreFileAppliesOutsideGitToo() throws IOException {
    touch("a.js", "b.js", "c.js", "d.js", "e.js", "sub/a.js", "sub/f.js", "f.js", "dist/x.js");
    write(".gitignore", "\uFEFFa.js\r\n# note\r\ndist/\r\n");
    write(".ignore", "b.js");
    write(".cuke-dedupignore", "c.js");
    write(".cukecheckignore", "d.js");
    write(".git/info/exclude", "e.js");
    write("sub/.gitignore", "!a.js\n/f.js");
    assertThat(open().files()).containsExactly("f.js", "sub/a.js");
  }

  @Test
  void ourIgnoreFileOverridesGitButNotExclude() throws IOException {
    touch("gen/a.js", "gen/b.js");
    write(".gitignore", "gen/");
    write(".cukecheckignore", "!gen/\n!gen/b.js");
    settings.exclude(List.of("gen/b.js"));
    assertThat(open().files()).containsExactly("gen/a.js");
  }

  @Test
  void linksAreNotListedAndNeverLeadOutside() throws IOException {
    touch("a.js");
    Files.writeString(outside.resolve("secret.js"), "secret");
    Files.createSymbolicLink(root.resolve("out"), outside);
    Files.createSymbolicLink(root.resolve("loop"), root.resolve("loop"));
    Files.createSymbolicLink(root.resolve("b.js"), root.resolve("a.js"));
    Workspace workspace = open();

    assertThat(workspace.files()).containsExactly("a.js");
    assertThat(workspace.realPath("b.js")).contains("a.js");
    assertThat(workspace.isFile("loop")).isFalse();
    assertThat(workspace.isDirectory("out")).isFalse();
    for (String path : List.of("out/secret.js", "../" + outside.getFileName() + "/secret.js")) {
      assertThat(workspace.isFile(path)).isFalse();
      assertThatThrownBy(() -> workspace.text(path)).hasMessageContaining("outside the root");
    }
  }

  @Test
  void onlyAGlobThatSpellsOutNodeModulesReachesIntoIt() throws IOException {
    touch("a.js", "node_modules/.pnpm/steps/lib/x.js", "node_modules/other/y.js");
    write(".gitignore", "node_modules\nlib");
    Files.createSymbolicLink(root.resolve("node_modules/steps"), Path.of(".pnpm/steps"));
    settings.definitions(List.of("*.js", "node_modules/steps/**/*.js"));
    assertThat(open().definitionCandidates())
        .containsExactly("a.js", "node_modules/steps/lib/x.js");
  }

  @Test
  void globMayNameAFolderOrSpellOutTheRoot() throws IOException {
    touch("steps/a.js", "b.js", "specs/a.feature", "specs/data.json", "b.feature");
    settings.definitions(List.of(root.toRealPath() + "/steps/*.js")).features(List.of("specs/"));
    assertThat(open().definitionCandidates()).containsExactly("steps/a.js");
    assertThat(open().featureCandidates()).containsExactly("specs/a.feature");
  }

  @Test
  void plainMarkdownIsNoFeature() throws IOException {
    touch("a.feature", "b.feature.md", "README.md");
    assertThat(open().featureCandidates()).containsExactly("a.feature", "b.feature.md");
  }

  @Test
  void unmatchedGlobWarnsWithTheCause() throws IOException {
    touch("target/a.js");
    settings.definitions(List.of("target/*.js", "../x/*.js")).features(List.of("*.story"));
    assertThat(open().warnings())
        .containsExactly(
            "the definitions glob `target/*.js` matches no file: target is excluded by default",
            "the definitions glob `../x/*.js` matches no file: globs start at the root, and"
                + " nothing outside it is read",
            "the features glob `*.story` matches no file");
  }

  @Test
  void namedPipeIsNeverOpened() throws Exception {
    for (String name : List.of("a.feature", ".gitignore")) {
      assertThat(new ProcessBuilder("mkfifo", root.resolve(name).toString()).start().waitFor())
          .isZero();
    }
    Workspace workspace = open();
    assertThat(workspace.files()).isEmpty();
    assertThat(workspace.warnings())
        .containsExactly("a.feature is not a regular file, and is skipped");
    assertThatThrownBy(() -> workspace.text("a.feature")).hasMessageContaining("not a regular");
  }

  @Test
  void fileOverTheLimitIsRefused() throws IOException {
    Files.write(root.resolve("full.js"), new byte[8 << 20]);
    Files.write(root.resolve("over.js"), new byte[(8 << 20) + 1]);
    assertThat(open().bytes("full.js")).hasSize(8 << 20);
    assertThatThrownBy(() -> open().bytes("over.js")).hasMessageContaining("larger than 8 MiB");
  }

  @Test
  void unreadableFolderIsAnError() throws IOException {
    Path locked = Files.createDirectory(root.resolve("locked"));
    Files.setPosixFilePermissions(locked, Set.of());
    try {
      assumeFalse(Files.isReadable(locked), "permissions don't bind this user");
      assertThat(open().errors()).containsExactly("cannot read locked: permission denied");
    } finally {
      Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString("rwx------"));
    }
  }

  @Test
  void rootMustBeAFolder() throws IOException {
    touch("a.js");
    assertThatThrownBy(
            () ->
                new Workspace(
                    FileTree.onDisk(root.resolve("none")), settings.build(), new ParseCache()))
        .isInstanceOf(CannotCheckException.class)
        .hasMessageContaining("no such file or folder");
    assertThatThrownBy(
            () ->
                new Workspace(
                    FileTree.onDisk(root.resolve("a.js")), settings.build(), new ParseCache()))
        .hasMessageContaining("is not a folder");
  }

  @Test
  void whatARunnerNamesIsFoundWhereOurOwnSearchPassesOver() throws IOException {
    touch("s/a.js", "s/gen/b.js", "s/target/c.js", "s/.d.js", "s/node_modules/e.js", "lib/f.js");
    touch(".e2e/g.js", "node_modules/steps/h.js", "s/gen/deep/i.js", "s/gen/notes.txt");
    write(".gitignore", "gen/");
    Files.createSymbolicLink(root.resolve("s/shared"), Path.of("../lib"));
    Files.createSymbolicLink(root.resolve("s/gen/circle"), Path.of(".."));

    assertThat(named("s/**/*.js", false).files())
        .containsExactly("lib/f.js", "s/a.js", "s/gen/b.js", "s/gen/deep/i.js", "s/target/c.js");
    assertThat(named("s/*.js", true).files()).containsExactly("s/.d.js", "s/a.js");
    assertThat(named("s/gen/*.js", false).files()).containsExactly("s/gen/b.js");
    assertThat(named("s/gen/b.js", false).files()).containsExactly("s/gen/b.js");
    assertThat(named("{.e2e,lib}/*.js", false).files()).containsExactly(".e2e/g.js", "lib/f.js");
    assertThat(named(".e2e/*.js", false).files()).containsExactly(".e2e/g.js");
    assertThat(open().namedUnder("node_modules/steps", false).files())
        .containsExactly("node_modules/steps/h.js");
  }

  @Test
  void whatARunnerNamesAndWeLeaveOutIsNamed() throws IOException {
    touch("s/a.js", "s/old/b.js", "s/gen/c.js", "s/gen/d.js");
    write(".gitignore", "gen/");
    write(".cukecheckignore", "old");
    settings.exclude(List.of("s/gen/c.js"));
    Files.createSymbolicLink(root.resolve("s/out"), outside);
    Files.createSymbolicLink(root.resolve("s/gone.js"), Path.of("nothing"));
    Files.createSymbolicLink(root.resolve("s/gone.png"), Path.of("nothing"));

    NamedFiles found = named("s/**/*.js", false);

    assertThat(found.files()).containsExactly("s/a.js", "s/gen/d.js");
    assertThat(found.excluded()).extracting(Skipped::path).containsExactly("s/gen/c.js", "s/old");
    assertThat(found.unreadable())
        .extracting(Skipped::describe)
        .containsExactly(
            "s/gone.js is a link to nothing", "s/out is a link that leads out of the root");
    assertThat(named("s/out/deep/*.js", false).unreadable()).hasSize(1);
    assertThat(named("none/*.js", false))
        .isEqualTo(new NamedFiles(List.of(), List.of(), List.of()));
  }

  @Test
  void anAbsentPathThatIsIgnoredIsToldFromOneThatIsOnlyAbsent() throws IOException {
    write(".gitignore", "generated/");

    assertThat(open().whySkipped("e2e/generated/a.feature").map(Skipped::describe))
        .contains("e2e/generated is ignored by Git");
    assertThat(open().whySkipped("e2e/misspelt/a.feature")).isEmpty();
  }

  @Test
  void filesThatCannotBeReadAreNamed() throws IOException {
    touch("a.Feature", "b.feature");
    Files.writeString(root.resolve("c.js"), "Given()", StandardCharsets.UTF_16);

    assertThat(open().warnings()).singleElement().asString().startsWith("a.Feature is skipped");
    assertThat(open().whyUnreadable("c.js"))
        .contains("c.js:1: the file is UTF-16; save it as UTF-8");
    assertThat(open().whyUnreadable("b.feature")).isEmpty();
  }

  private NamedFiles named(String glob, boolean hidden) {
    return open().named(Glob.ofRunner(glob), hidden);
  }

  private Workspace open() {
    return new Workspace(FileTree.onDisk(root), settings.build(), new ParseCache());
  }

  private void touch(String... paths) throws IOException {
    for (String path : paths) {
      write(path, "");
    }
  }

  private void write(String path, String text) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    Files.writeString(root.resolve(path), text);
  }
}
